// Makes a method's arguments from their types. Each string among them is a slot, which the harness
// fills.
package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"
)

// hostFill gives the text for the next slot, if it has one.
type hostFill func(name string, optional bool) (string, bool)

// A string type with another kind of name is taken for an enumeration.
var hostTextType = regexp.MustCompile(`(^string|I[Dd]|Name|Key|Path|Slug)$`)

func hostTakesText(kind reflect.Type) bool {
	if kind.Kind() == reflect.Ptr || kind.Kind() == reflect.Slice {
		kind = kind.Elem()
	}
	return kind.Kind() == reflect.String && hostTextType.MatchString(kind.Name())
}

func hostIsMapOfText(kind reflect.Type) bool {
	return kind.Kind() == reflect.Map && kind.Key().Kind() == reflect.String && hostTakesText(kind.Elem())
}

func hostWrapText(kind reflect.Type, text string) reflect.Value {
	value := reflect.New(kind).Elem()
	switch kind.Kind() {
	case reflect.Ptr:
		value.Set(hostWrapText(kind.Elem(), text).Addr())
	case reflect.Slice:
		value.Set(reflect.Append(value, hostWrapText(kind.Elem(), text)))
	default:
		value.Set(reflect.ValueOf(text).Convert(kind))
	}
	return value
}

func hostFillFields(value reflect.Value, name string, fill hostFill) {
	for i := 0; i < value.NumField(); i++ {
		switch field := value.Type().Field(i); {
		case field.Anonymous && field.Type.Kind() == reflect.Struct:
			hostFillFields(value.Field(i), name, fill)
		case field.IsExported() && hostTakesText(field.Type):
			if text, ok := fill(name+"."+field.Name, true); ok {
				value.Field(i).Set(hostWrapText(field.Type, text))
			}
		}
	}
}

func hostArgument(kind reflect.Type, name string, fill hostFill) reflect.Value {
	if hostTakesText(kind) || kind.Kind() == reflect.Interface && kind.NumMethod() == 0 {
		text, ok := fill(name, false)
		if !ok {
			text = "1"
		}
		return hostWrapText(kind, text)
	}
	value := reflect.New(kind).Elem()
	switch {
	case value.CanInt():
		value.SetInt(1)
	case value.CanUint():
		value.SetUint(1)
	case kind.Kind() == reflect.String:
		value.SetString("x")
	case kind.Kind() == reflect.Struct:
		hostFillFields(value, name, fill)
	case kind.Kind() == reflect.Map:
		value.Set(reflect.MakeMap(kind))
		if hostIsMapOfText(kind) {
			if text, ok := fill(name+".key", true); ok {
				value.SetMapIndex(hostWrapText(kind.Key(), "key"), hostWrapText(kind.Elem(), text))
			}
		}
	case kind == reflect.TypeOf(os.Stdin):
		if os.WriteFile("upload", []byte("x"), 0o600) == nil {
			file, _ := os.Open("upload")
			return reflect.ValueOf(file)
		}
	case kind.Kind() == reflect.Ptr:
		value.Set(hostArgument(kind.Elem(), name, fill).Addr())
	case kind.Kind() == reflect.Interface:
		reader := strings.NewReader("x")
		for _, sample := range []interface{}{hostContext(), reader, io.NopCloser(reader), io.Discard} {
			if reflect.TypeOf(sample).Implements(kind) {
				value.Set(reflect.ValueOf(sample))
				break
			}
		}
	}
	return value
}

var (
	hostFileSet = token.NewFileSet()
	hostParsed  = map[string]*ast.File{}
)

// hostParameterNames reads the names from the source, since a Go program does not keep them.
func hostParameterNames(file string, line int) (names []string) {
	if _, tried := hostParsed[file]; !tried {
		hostParsed[file], _ = parser.ParseFile(hostFileSet, file, nil, parser.SkipObjectResolution)
	}
	if hostParsed[file] == nil {
		return nil
	}
	for _, declaration := range hostParsed[file].Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if ok && hostFileSet.Position(function.Pos()).Line <= line && line <= hostFileSet.Position(function.End()).Line {
			for _, group := range function.Type.Params.List {
				for _, name := range group.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
