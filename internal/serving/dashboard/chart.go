package dashboard

import (
	"fmt"
	"math"
	"strings"
)

// A Series is the columns of a chart, left to right.
type Series []Point

// A Point is one column. Text is its value in words.
type Point struct {
	Label, Text string
	Value       float64
	Latest      bool // drawn in the strong colour
}

// A Column is a point in its place, in percent of the chart, so that a chart
// takes any width while its text keeps its size.
type Column struct {
	Point
	X, Y, Width, Height, Middle string
	Valued                      bool   // there is room for its value
	LabelX, Anchor              string // empty if there is no room for its label
}

// As many labels as fit across a phone.
const maxLabels = 3

func (s Series) peak() (index int, value float64) {
	for i, p := range s {
		if p.Value >= value {
			index, value = i, p.Value
		}
	}
	return index, value
}

// Columns lays the series out.
func (s Series) Columns() []Column {
	percent := func(v float64) string { return fmt.Sprintf("%.1f%%", v) }
	highest, peak := s.peak()
	slot, step := 100/float64(len(s)), (len(s)+maxLabels-1)/maxLabels
	width := min(0.74*slot, 20)
	columns := make([]Column, len(s))
	for i, p := range s {
		height := 0.0
		if p.Value > 0 {
			height = max(100*p.Value/peak, 2)
		}
		middle := (float64(i) + 0.5) * slot
		columns[i] = Column{
			Point: p, X: percent(middle - width/2), Y: percent(100 - height), Width: percent(width), Height: percent(height), Middle: percent(middle),
			Valued: len(s) <= maxLabels+1 || i == highest || i == len(s)-1 || p.Value > 0 && len(p.Text) <= 3,
		}
		switch c := &columns[i]; {
		case (len(s)-1-i)%step != 0:
		case step > 1 && i == len(s)-1: // Centred, it would overhang the chart.
			c.LabelX, c.Anchor = percent(middle+width/2), "end"
		case step > 1 && i == 0:
			c.LabelX, c.Anchor = c.X, "start"
		default:
			c.LabelX, c.Anchor = c.Middle, "middle"
		}
	}
	return columns
}

// Blocks draws the series in text.
func (s Series) Blocks() string {
	blocks := []rune("·▁▂▃▄▅▆▇█")
	_, peak := s.peak()
	var out strings.Builder
	for _, p := range s {
		level := 0
		if p.Value > 0 {
			level = int(math.Ceil(p.Value / peak * float64(len(blocks)-1)))
		}
		out.WriteRune(blocks[min(max(level, 0), len(blocks)-1)])
	}
	return out.String()
}

// String reads the series aloud.
func (s Series) String() string {
	parts := make([]string, len(s))
	for i, p := range s {
		parts[i] = p.Label + ": " + p.Text
	}
	return strings.Join(parts, ", ")
}
