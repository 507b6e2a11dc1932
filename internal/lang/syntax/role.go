package syntax

import "strings"

// A Role says what a node is, in words that hold for every language. Roles combine with |.
type Role uint32

// The roles.
const (
	Error   Role = 1 << iota // text that does not parse, or a token that is missing
	Bracket                  // one of ( ) [ ] { }, or Ruby's end
	Hollow                   // the bracket or colon of a body that was left unparsed
	Comment
	String  // a whole string literal, with its quotes and interpolations
	Literal // a number, a character, a boolean or nil
	Name    // an identifier
	Member  // a Name that is looked up in something else: after a dot, or as a key or keyword
	Binds   // a Name that is being declared

	Function // with a body; a lambda too
	Class    // anything else that holds functions: an interface, a namespace, an impl
	Variable // one declared variable or field
	Import   // a whole import statement
	Scope    // besides a Function, what the names declared in it are local to
	Block    // its children are statements or members
	List     // it only groups others, as arguments do, so that $x never stands for it

	Decorator // also an annotation or an attribute
	Optional  // a pattern may leave it out, as it may a modifier
	Signature // a return type or a base class, which inside may leave out
	Clause    // an else, catch or finally, which inside may leave out

	Paren     // an expression in parentheses
	Operator  // an expression that may need parentheses to be an operand
	Spread    // *args or ...args
	Keyword   // name=value, as an argument or a parameter
	Lookalike // it can be spelled like an expression, but is none: f(a) in an interface
)

// Roles lists, for each role, the nodes that have it, with spaces between them:
//
//	call              a named node of that kind
//	'async'           that keyword or punctuation
//	call.function     the child of a call in that field
//	call>identifier   a child of a call of that kind; * is any
type Roles map[Role]string

// A placedRole is one that a node has because of its parent.
type placedRole struct {
	field, kind string // one of them is set
	role        Role
}

// split returns the roles that follow from a node's kind, and those that follow from its parent's.
func (r Roles) split() (own map[string]Role, placed map[string][]placedRole) {
	own, placed = map[string]Role{"ERROR": Error}, map[string][]placedRole{}
	for _, bracket := range strings.Fields("( ) [ ] { } end") {
		own["'"+bracket+"'"] = Bracket
	}
	for role, list := range r {
		for entry := range strings.FieldsSeq(list) {
			if parent, kind, ok := strings.Cut(entry, ">"); ok && entry[0] != '\'' {
				placed[parent] = append(placed[parent], placedRole{kind: kind, role: role})
			} else if parent, field, ok := strings.Cut(entry, "."); ok && entry[0] != '\'' {
				placed[parent] = append(placed[parent], placedRole{field: field, role: role})
			} else {
				own[entry] |= role
			}
		}
	}
	return own, placed
}
