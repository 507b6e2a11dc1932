package dashboard

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/english"
)

// number writes n with commas between its thousands.
func number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", number(n/1000), n%1000)
}

func count(n int, noun string) string { return number(n) + " " + english.Noun(n, noun) }

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}

// dollars keeps two significant digits of a sum that is usually under a cent.
func dollars(usd float64) string {
	if !(usd > 0) {
		return "$0"
	}
	return fmt.Sprintf("$%.*f", int(min(max(2, 1-math.Floor(math.Log10(usd))), 8)), usd)
}

// hours words time spent at work, which days would understate.
func hours(d time.Duration) string {
	if d < 90*time.Minute {
		return count(int(math.Round(d.Minutes())), "minute")
	}
	return count(int(math.Round(d.Hours())), "hour")
}

// elapsed words time on the calendar.
func elapsed(d time.Duration) string {
	if d < 2*day {
		return hours(d)
	}
	return count(int(math.Round(d.Hours()/24)), "day")
}

const day = 24 * time.Hour
