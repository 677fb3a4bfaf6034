// What becomes of a call's results: an error is raised, a lazy one is started, and URLs are picked out.
package main

import (
	hostURL "net/url"
	"reflect"
	"sort"
	"strings"
	"time"
)

const (
	hostMostURLs = 16
	// A channel that watches for changes may never yield.
	hostChannelPatience = 500 * time.Millisecond
)

// hostHeld looks through interfaces and pointers. The result is not valid if one of them is nil.
func hostHeld(value reflect.Value) reflect.Value {
	for value.Kind() == reflect.Interface || value.Kind() == reflect.Ptr {
		value = value.Elem()
	}
	return value
}

// hostFirst is the first of a call's results. It panics with the last, if that is an error.
func hostFirst(results []reflect.Value) reflect.Value {
	if len(results) == 0 {
		return reflect.Value{}
	}
	if last := results[len(results)-1]; hostHeld(last).IsValid() {
		if err, failed := last.Interface().(error); failed {
			panic(err)
		}
	}
	return results[0]
}

// hostIsIterator knows iter.Seq and iter.Seq2 by their shape, since older releases lack the package.
func hostIsIterator(kind reflect.Type) bool {
	if kind.Kind() != reflect.Func || kind.NumIn() != 1 || kind.NumOut() != 0 {
		return false
	}
	yield := kind.In(0)
	return yield.Kind() == reflect.Func && yield.NumOut() == 1 && yield.Out(0) == reflect.TypeOf(false)
}

// hostStart takes the first item of an iterator or a channel.
func hostStart(result reflect.Value) {
	switch result = hostHeld(result); {
	case !result.IsValid():
	case hostIsIterator(result.Type()) && !result.IsNil():
		var first []reflect.Value
		stop := func(item []reflect.Value) []reflect.Value {
			first = item
			return []reflect.Value{reflect.ValueOf(false)}
		}
		result.Call([]reflect.Value{reflect.MakeFunc(result.Type().In(0), stop)})
		hostFirst(first)
	case result.Kind() == reflect.Chan && result.Type().ChanDir() != reflect.SendDir && !result.IsNil():
		reflect.Select([]reflect.SelectCase{
			{Dir: reflect.SelectRecv, Chan: result},
			{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(time.After(hostChannelPatience))},
		})
	}
}

// hostURLs adds the URLs that the value is, or that it holds up to that many levels down.
func hostURLs(found []string, value reflect.Value, levels int) []string {
	value = hostHeld(value)
	if !value.IsValid() || levels < 0 || len(found) == hostMostURLs {
		return found
	}
	if value.Type() == reflect.TypeOf(hostURL.URL{}) && value.CanInterface() {
		address := value.Interface().(hostURL.URL)
		value = reflect.ValueOf(address.String())
	}
	switch value.Kind() {
	case reflect.String:
		if strings.Contains(value.String(), "://") {
			return append(found, value.String())
		}
	case reflect.Struct:
		for _, field := range hostPublicFields(value.Type()) {
			held, _ := value.FieldByIndexErr(field.Index)
			found = hostURLs(found, held, levels-1)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && value.Type().Elem().Kind() != reflect.Uint8; i++ {
			found = hostURLs(found, value.Index(i), levels-1)
		}
	case reflect.Map:
		keys := value.MapKeys()
		sort.Slice(keys, func(i, j int) bool { return keys[i].String() < keys[j].String() })
		for _, key := range keys {
			found = hostURLs(found, value.MapIndex(key), levels-1)
		}
	}
	return found
}
