package a

import (
	"fmt"
	"io"
	web "net/http"
	"os"
	"strings"
	clock "time"
)

type handler struct{}

func (*handler) ServeHTTP(web.ResponseWriter, *web.Request) {}

type failure struct{}

func (failure) Error() string { return "" }

type stopwatch struct{}

func (stopwatch) Now() clock.Time { return clock.Time{} }

func use(...any) {}

func compare(err error, f failure, n int) {
	use(err == io.EOF)    // want "errors-is"
	use(!(err == io.EOF)) // want "errors-is"
	use(f == failure{})   // want "errors-is"
	use(err == nil, n == 1, err != io.EOF)
}

func elapsed(start clock.Time) {
	use(clock.Now().Sub(start).Seconds()) // want "since"
	{
		clock := stopwatch{}
		use(clock.Now().Sub(start))
	}
}

func typed(r *web.Request, f *os.File, b strings.Builder, h handler) {
	fmt.Sprint(r)  // want "request"
	fmt.Sprint(f)  // want "reader"
	fmt.Sprint(&h) // want "handler"
	fmt.Sprint(*r)
	fmt.Sprint(h)
	fmt.Sprint(&b)
	fmt.Sprint(nil)
}

func defaults(name, other string) {
	if name == "" { /* want "or" */
		name = other
	}
	if other == "" {
		name = other
	}
}
