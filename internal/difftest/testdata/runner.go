// The runner calls each version of each generated function, on the arguments that it reads from standard input.
package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"reflect"
	"strconv"
	"strings"
	"time"
)

type version = struct {
	Functions []any
	Effects   *[]rune
	Label     func(string) any
}

type outcome struct{ Result, Effects string }

func main() {
	var calls [][][]string
	if err := gob.NewDecoder(os.Stdin).Decode(&calls); err != nil {
		panic(err)
	}
	outcomes := make([][][]outcome, len(versions))
	for i, v := range versions {
		outcomes[i] = make([][]outcome, len(calls))
		for j, function := range v.Functions {
			for _, args := range calls[j] {
				*v.Effects = nil
				result := call(v, reflect.ValueOf(function), args)
				outcomes[i][j] = append(outcomes[i][j], outcome{result, string(*v.Effects)})
			}
		}
	}
	if err := gob.NewEncoder(os.Stdout).Encode(outcomes); err != nil {
		panic(err)
	}
}

func call(v version, function reflect.Value, args []string) (result string) {
	defer func() {
		if cause := recover(); cause != nil {
			result = fmt.Sprint("% panic: ", cause)
		}
	}()
	var values []reflect.Value
	for i, arg := range args {
		t := function.Type().In(i)
		values = append(values, reflect.ValueOf(argument(v, t, arg)).Convert(t))
	}
	return function.Call(values)[0].String()
}

// argument returns a value that converts to t.
func argument(v version, t reflect.Type, text string) any {
	switch t.String() {
	case "int", "int64", "float64":
		x, _ := strconv.ParseFloat(text, 64)
		return x
	case "bool":
		return text == "true"
	case "[]string":
		return strings.Split(text, listSeparator)
	case "error":
		return errors.New(text)
	case "time.Time":
		moment, _ := time.Parse(time.RFC3339, text)
		return moment
	case "subject.fmtStringer":
		return v.Label(text)
	case "*subject.Options":
		return &struct{ Term, ID string }{text, text}
	case "*http.Request":
		return &http.Request{URL: &url.URL{Path: "/in/" + text, RawQuery: "q=" + url.QueryEscape(text)}}
	}
	return text
}
