package api

import (
	"fmt"
	"io"
	"io/ioutil"
)

func read(r io.Reader) []byte {
	// lore:ignore no-ioutil this convention allows no ignore
	données, err := ioutil.ReadAll(r)
	fmt.Println("usage")
	fmt.Println("read") // lore:ignore no-print a trace
	fmt.Print(données)
	if err != nil {
		panic(err) // TODO
	}
	return données
}
