package derive

import (
	"strings"

	"github.com/lore/lore/internal/platform/english"
)

// The English that rules are stated in. Each list is words with spaces between them.
const (
	negations = "not never no don't avoid without remove drop omit ban forbid replace delete nor neither cannot can't mustn't shouldn't"

	instructions = "use call write prefer pass put give add make keep import return raise throw let log declare mark wrap name start begin end " +
		"set take get ask catch check test compare run create build spell go leave specify provide include require choose access read open invoke"

	// supplying verbs have the remedy as their object: "pass a timeout".
	supplying = "call write pass put add throw raise return take specify provide include require choose invoke import ask carry have need needs"

	prepositions = "for on in inside within outside during to into from of at after before around under over between across"

	// means lead from what a convention is about to its remedy: "hash passwords with bcrypt".
	means = "with through via using by as"

	// permissions make a clause an exception, where it would otherwise be a reason.
	permissions = "fine ok okay allowed acceptable exempt permitted may"

	// allPurpose are names that say nothing of the data that they are used on.
	allPurpose = "equals equal compare contains each fmt sprintf snprintf printf memset memcpy memcmp std str string int float double"

	// keywordsInProse are the common words that a summary may also use as the keyword.
	keywordsInProse = "if else any this super self"

	// syntaxWords name a piece of syntax, or the project, and so add no condition to a rule.
	syntaxWords = "code file source project repository codebase script line statement expression keyword operator call function method " +
		"macro module package library import name identifier variable argument parameter value type annotation " +
		"decorator modifier block body brace bracket parenthesis parentheses declaration definition literal comment " +
		"clause branch prefix suffix syntax form style option flag field property attribute member class " +
		"always every each all any new must should would could may need directly direct explicit explicitly plain bare " +
		"instead rather around top first proper usage api helper ever anywhere anymore longer"

	// banWords may stand beside a name in a ban without narrowing it: "do not call the builtin eval directly".
	banWords = "use call write import include invoke commit leave add pass put declare function method macro builtin built keyword statement " +
		"operator module package library header class type annotation decorator option flag tag alias form syntax api line comment code " +
		"direct directly plain bare raw old deprecated legacy global standard ever anywhere anymore instead"

	// formWords describe the form of a name or a literal, which a rule with a condition may test.
	formWords = "snake_case camelcase pascalcase snake camel pascal kebab screaming upper lower uppercase lowercase case capital capitalize " +
		"number constant letter underscore hyphen private leading trailing another"

	languageNames = "go golang python javascript typescript js ts node java c cpp rust ruby bash shell sh yaml markdown docs documentation " +
		"dockerfile makefile sql html css commit message title description subject text prose workflow production application"

	// materials are what code works on in general, so that "Parse numbers with strtol, not atoi" leaves no other use to atoi.
	materials = "number integer string text byte bytes error exception failure warning log output mail email memory path directory setting " +
		"configuration environment time date json yaml xml thread goroutine task request response resource list array object collection map " +
		"work pointer lock mock test program command process diagnostic element record emptiness equality length"

	// overloaded are methods that many types have, each with its own arguments.
	overloaded = "get set put add remove delete pop first last count keys values items next close join sort size length now run start stop " +
		"find wait clone copy read write lock unlock all format"

	conditionOpeners = "unless except if when whenever where wherever until while only whose that which who"
	placeOpeners     = "in inside within outside during"

	// degrees take judgment: no syntax shows what is large, or secret.
	degrees = "large big huge small tiny short hot tight heavy expensive costly cheap slow complex complicated simple trivial nontrivial deep deeply " +
		"many much too excessive sensitive secret confidential untrusted external important critical meaningful descriptive obvious clear unclear " +
		"appropriate relevant reasonable possible necessary needed likely usually generally rarely sparingly unused mutable shared recoverable " +
		"expected unexpected blocking optional nullable"

	// excesses say that a thing is wrong only where it is not needed. Reviews can show that a rule finds just those places.
	excesses = "long redundant unneeded unnecessary needless superfluous useless stray"
)

func has(list, word string) bool {
	return word != "" && strings.Contains(" "+list+" ", " "+word+" ")
}

// hasStem is [has] for a word that may be inflected.
func hasStem(list string, x word) bool {
	if has(list, x.lower) {
		return true
	}
	for item := range strings.FieldsSeq(list) {
		if item[0] == x.lower[0] && stem(item) == x.stem {
			return true
		}
	}
	return false
}

func isFunctionWord(lower string) bool { return len(lower) == 1 || english.IsStopWord(lower) }

// isPlain reports whether a word of a summary adds nothing that a rule would have to test.
func isPlain(x word) bool {
	if x.quoted || x.joined {
		return len(x.text) == 1 || x.text == "..." // as the x of type(x)
	}
	return !isWordByte(x.text[0]) || isFunctionWord(x.lower) || has(negations, x.lower) || hasStem(instructions, x) || hasStem(syntaxWords, x) || has(languageNames, x.lower)
}

// spellings returns the keywords by which the languages write a concept, given the stem of its name.
func spellings(stem string) []string {
	switch stem {
	case "loop":
		return []string{"for", "while", "loop", "each"}
	case "except", "caught", "catch", "handler":
		return []string{"except", "catch", "rescue"}
	case "asynchron", "coroutin":
		return []string{"async"}
	case "constructor":
		return []string{"__init__", "constructor", "initialize"}
	case "cast":
		return []string{"as"}
	case "creat", "construct", "instanti":
		return []string{"new"}
	case "manag": // a context manager
		return []string{"with"}
	case "goroutin":
		return []string{"go"}
	case "constant":
		return []string{"const", "final"}
	case "public":
		return []string{"pub"}
	case "zero":
		return []string{"0"}
	case "wildcard", "star", "glob":
		return []string{"*"}
	case "backtick":
		return []string{"`"}
	case "backslash":
		return []string{`\`}
	}
	return nil
}
