// The values without text that the host can make: contexts, streams, dates, callbacks and the like.
package main

import (
	"context"
	"errors"
	"io"
	hostURL "net/url"
	"os"
	"reflect"
	"strings"
	"time"
)

// hostStream has one byte to read, and discards what is written.
type hostStream struct {
	*strings.Reader
	io.Writer
}

func (hostStream) Close() error { return nil }

var (
	hostContextType = reflect.TypeOf((*context.Context)(nil)).Elem()
	hostErrorType   = reflect.TypeOf((*error)(nil)).Elem()
)

var hostSamples = map[reflect.Type]func() interface{}{
	hostContextType:             func() interface{} { return hostContext() },
	hostErrorType:               func() interface{} { return errors.New("x") },
	reflect.TypeOf(time.Second): func() interface{} { return time.Second },
	reflect.TypeOf(time.Time{}): func() interface{} { return time.Unix(1e9, 0).UTC() },
	reflect.TypeOf(hostURL.URL{}): func() interface{} {
		address, _ := hostURL.Parse(hostBase)
		return *address
	},
	reflect.TypeOf(os.Stdin): func() interface{} {
		if err := os.WriteFile("upload", []byte("x"), 0o600); err != nil {
			panic(err)
		}
		file, _ := os.Open("upload")
		return file
	},
}

// hostIsCallback tells a function that is told something from an option, which may hand text to the method.
// An option has a named type, and changes or returns something.
func hostIsCallback(function reflect.Type) bool {
	if function.Name() == "" {
		return true
	}
	for i := 0; i < function.NumIn(); i++ {
		in := function.In(i)
		if is := in.Kind(); (is == reflect.Ptr || is == reflect.Map || is == reflect.Interface) && hostSamples[in] == nil {
			return false
		}
	}
	for i := 0; i < function.NumOut(); i++ {
		if out := function.Out(i); out != hostErrorType && out.Kind() != reflect.Bool && !hostIsNumber(out) {
			return false
		}
	}
	return true
}

// hostConfigured is the struct that a function such as `func(*Options)` is to set up, or else nil.
func hostConfigured(function reflect.Type) reflect.Type {
	if function.Kind() != reflect.Func || function.NumIn() != 1 || function.NumOut() != 0 {
		return nil
	}
	in := function.In(0)
	if in.Kind() != reflect.Ptr || in.Elem().Kind() != reflect.Struct || len(hostPublicFields(in.Elem())) == 0 {
		return nil
	}
	return in.Elem()
}

// hostSampleName is empty for a type that has no sample.
func hostSampleName(kind reflect.Type) string {
	switch is := kind.Kind(); {
	case hostSamples[kind] != nil:
		return kind.String()
	case (is == reflect.Slice || is == reflect.Array) && kind.Elem().Kind() == reflect.Uint8:
		return "bytes"
	case is == reflect.Interface && kind.NumMethod() > 0 && reflect.TypeOf(hostStream{}).Implements(kind):
		return "stream"
	case is == reflect.Func && hostIsCallback(kind):
		return "callback"
	case is == reflect.Chan:
		return "channel"
	}
	return ""
}

// hostSample is the zero value for a type that has no sample.
func hostSample(kind reflect.Type) reflect.Value {
	switch is := kind.Kind(); {
	case hostSamples[kind] != nil:
		return reflect.ValueOf(hostSamples[kind]())
	case is == reflect.Slice && kind.Elem() == reflect.TypeOf(byte(0)):
		// These bytes also suit a json.RawMessage.
		return reflect.ValueOf([]byte("{}")).Convert(kind)
	case hostSampleName(kind) == "stream":
		return reflect.ValueOf(hostStream{strings.NewReader("x"), io.Discard})
	case is == reflect.Func:
		return reflect.MakeFunc(kind, func([]reflect.Value) (results []reflect.Value) {
			for i := 0; i < kind.NumOut(); i++ {
				results = append(results, reflect.Zero(kind.Out(i)))
			}
			return results
		})
	case is == reflect.Chan:
		// A method must wait neither to send on the channel nor for its end.
		channel := reflect.MakeChan(reflect.ChanOf(reflect.BothDir, kind.Elem()), 64)
		if kind.ChanDir() == reflect.RecvDir {
			channel.Close()
		}
		return channel.Convert(kind)
	}
	return reflect.Zero(kind)
}
