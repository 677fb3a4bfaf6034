// Speaks the adapter protocol (docs/protocol.md) for calls written in Go.
// It shares a package with the team's prelude, so its names all start with "host".
package main

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"sort"
	"strconv"
	"strings"
)

// hostCall returns the results of one expression: a value, and perhaps an error.
type hostCall func(fields []string) []interface{}

func hostResults(results ...interface{}) []interface{} { return results }

// hostURLText is hostResults with a url.URL, or a pointer to one, turned into its text.
func hostURLText(results ...interface{}) []interface{} {
	value := reflect.Indirect(reflect.ValueOf(results[0]))
	if value.Kind() == reflect.Struct {
		pointer := reflect.New(value.Type())
		pointer.Elem().Set(value)
		if url, ok := pointer.Interface().(fmt.Stringer); ok {
			results[0] = url.String()
		}
	}
	return results
}

func hostPairs(fields []string) [][2]string {
	pairs := make([][2]string, len(fields)/2)
	for i := range pairs {
		pairs[i] = [2]string{fields[2*i], fields[2*i+1]}
	}
	return pairs
}

func hostText(tag, text string) string {
	return tag + base64.StdEncoding.EncodeToString([]byte(text))
}

// hostField writes a string, bytes or nil, and returns "" for anything else.
func hostField(value reflect.Value) string {
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		return "n"
	case kind == reflect.Ptr || kind == reflect.Interface:
		return hostField(value.Elem())
	case kind == reflect.String:
		return hostText("b", value.String())
	case kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		return hostText("b", string(value.Bytes()))
	}
	return ""
}

func hostIsList(value reflect.Value) bool {
	return value.Kind() == reflect.Slice || value.Kind() == reflect.Array
}

// hostList writes a list of one or more strings, and returns "" for anything else.
func hostList(result reflect.Value) string {
	if !hostIsList(result) || result.Len() == 0 {
		return ""
	}
	written := []string{"L"}
	for i := 0; i < result.Len(); i++ {
		item := hostField(result.Index(i))
		if item == "" {
			return ""
		}
		written = append(written, item)
	}
	return strings.Join(written, ",")
}

// hostNames sorts a map's keys, as Go's order changes between runs.
func hostNames(values reflect.Value) []reflect.Value {
	names := values.MapKeys()
	sort.Slice(names, func(i, j int) bool { return names[i].String() < names[j].String() })
	return names
}

// hostEntry adds the entries of one name: a list repeats it, and a nested map makes "name[key]".
func hostEntry(entries []reflect.Value, name, value reflect.Value) []reflect.Value {
	switch {
	case value.Kind() == reflect.Interface:
		return hostEntry(entries, name, value.Elem())
	case value.Kind() == reflect.Map:
		for _, key := range hostNames(value) {
			entries = hostEntry(entries, reflect.ValueOf(fmt.Sprintf("%v[%v]", name, key)), value.MapIndex(key))
		}
	case hostIsList(value) && hostField(value) == "":
		for i := 0; i < value.Len(); i++ {
			entries = hostEntry(entries, name, value.Index(i))
		}
	default:
		return append(entries, name, value)
	}
	return entries
}

// hostEntries lists names and values in turn.
func hostEntries(result reflect.Value) (entries []reflect.Value, ok bool) {
	if result.Kind() == reflect.Map {
		for _, name := range hostNames(result) {
			entries = hostEntry(entries, name, result.MapIndex(name))
		}
		return entries, true
	}
	for i := 0; hostIsList(result) && i < result.Len(); i++ {
		pair := result.Index(i)
		if !hostIsList(pair) || pair.Len() != 2 {
			return nil, false
		}
		entries = append(entries, pair.Index(0), pair.Index(1))
	}
	return entries, hostIsList(result)
}

func hostAnswer(call hostCall, fields []string) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = hostText("F,t", fmt.Sprint("panic: ", cause))
		}
	}()
	results := call(fields)
	if err, refused := results[len(results)-1].(error); refused {
		return hostText("R,t", err.Error())
	}
	if len(results) > 1 && results[len(results)-1] == false {
		return hostText("R,t", "returned false")
	}
	result := reflect.ValueOf(results[0])
	if field := hostField(result); field != "" {
		return field
	}
	if list := hostList(result); list != "" {
		return list
	}
	entries, ok := hostEntries(result)
	written := []string{"P"}
	for _, entry := range entries {
		written = append(written, hostField(entry))
		ok = ok && written[len(written)-1] != ""
	}
	if !ok {
		return hostText("W,t", result.Type().String())
	}
	return strings.Join(written, ",")
}

// hostServe ends the process, so that the main function of a team's package never starts.
func hostServe(calls []hostCall) {
	defer os.Exit(0)
	requests := bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	replies := bufio.NewWriterSize(os.NewFile(4, "replies"), 1<<16)
	replies.WriteString("urlconform 1\t" + strings.TrimPrefix(runtime.Version(), "go"))
	for replies.WriteByte('\n') == nil && replies.Flush() == nil {
		line, err := requests.ReadBytes('\n')
		if err != nil {
			return
		}
		cases := bytes.Split(line[:len(line)-1], []byte("\t"))
		index, _ := strconv.Atoi(string(cases[0]))
		for i, request := range cases[3:] {
			fields := strings.Split(string(request), ",")
			for j, field := range fields {
				decoded, _ := base64.StdEncoding.DecodeString(field)
				fields[j] = string(decoded)
			}
			if i > 0 {
				replies.WriteByte('\t')
			}
			replies.WriteString(hostAnswer(calls[index], fields))
		}
	}
}
