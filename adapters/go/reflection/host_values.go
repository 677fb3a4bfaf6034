// Makes the values that a step spells out. The declared type says what each becomes.
package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// hostSteps has the items of a request that are still to be read.
type hostSteps struct {
	items []string
	given []hostExpression
}

type hostStringer string

func (text hostStringer) String() string { return string(text) }

var (
	hostStringerType = reflect.TypeOf((*fmt.Stringer)(nil)).Elem()
	// What a value is, by its first character, where any type will do.
	hostPlainValues = map[byte]interface{}{
		'=': "", '#': 0, '+': false, '!': false, '?': []byte{}, '[': []interface{}{}, '{': map[string]interface{}{},
	}
)

func (steps *hostSteps) next() string {
	item := steps.items[0]
	steps.items = steps.items[1:]
	return item
}

func (steps *hostSteps) arguments(function reflect.Type) []reflect.Value {
	arguments := make([]reflect.Value, function.NumIn())
	for i := range arguments {
		kind, item := function.In(i), steps.next()
		// Few methods expect nil for their options or their context.
		if item == "-" && (hostPointee(kind).Kind() == reflect.Struct || kind == hostContextType) {
			item = "{0"
		}
		arguments[i] = steps.value(kind, item)
	}
	return arguments
}

// value reads the rest of the value that starts with this item.
func (steps *hostSteps) value(kind reflect.Type, item string) reflect.Value {
	value := reflect.New(kind).Elem()
	mark, rest := item[0], item[1:]
	switch is := kind.Kind(); {
	case mark == '-':
	case mark == '$':
		return hostFit(steps.given[hostCount(rest)].evaluate(steps.next()[1:]), kind)
	case is == reflect.Ptr && hostSamples[kind] == nil:
		value.Set(hostPointerTo(steps.value(kind.Elem(), item)))
	case is == reflect.Interface && kind.NumMethod() == 0:
		value.Set(steps.value(reflect.TypeOf(hostPlainValues[mark]), item))
	case is == reflect.String:
		value.SetString(rest)
	case mark == '=' && kind == hostStringerType:
		value.Set(reflect.ValueOf(hostStringer(rest)))
	case mark == '+' || mark == '!':
		value.SetBool(mark == '+')
	case mark == '#':
		value.Set(reflect.ValueOf(1).Convert(kind))
	case mark == '[':
		steps.fillList(value, hostCount(rest))
	case mark == '{' && is == reflect.Map:
		steps.fillMap(value, hostCount(rest))
	case mark == '{' && hostConfigured(kind) != nil:
		value.Set(steps.configuring(kind, item))
	case mark == '{' && is == reflect.Struct:
		steps.fillStruct(value, hostCount(rest))
	default:
		value.Set(hostSample(kind))
	}
	return value
}

// configuring makes a function that sets the given fields on the struct that it is handed.
func (steps *hostSteps) configuring(function reflect.Type, item string) reflect.Value {
	fields := *steps
	steps.value(hostConfigured(function), item)
	return reflect.MakeFunc(function, func(handed []reflect.Value) []reflect.Value {
		again := fields
		again.fillStruct(handed[0].Elem(), hostCount(item[1:]))
		return nil
	})
}

func hostCount(text string) int {
	digits, _, _ := strings.Cut(text, " ")
	count, _ := strconv.Atoi(digits)
	return count
}

func (steps *hostSteps) fillList(list reflect.Value, count int) {
	if list.Kind() == reflect.Slice {
		list.Set(reflect.MakeSlice(list.Type(), count, count))
	}
	for i := 0; i < count; i++ {
		// An array may be too short for all the items.
		if item := steps.value(list.Type().Elem(), steps.next()); i < list.Len() {
			list.Index(i).Set(item)
		}
	}
}

func (steps *hostSteps) fillMap(entries reflect.Value, count int) {
	kind := entries.Type()
	entries.Set(reflect.MakeMap(kind))
	for i := 0; i < count; i++ {
		key := reflect.ValueOf(steps.next())
		if !key.CanConvert(kind.Key()) {
			key = reflect.Zero(kind.Key())
		}
		entries.SetMapIndex(key.Convert(kind.Key()), steps.value(kind.Elem(), steps.next()))
	}
}

func (steps *hostSteps) fillStruct(object reflect.Value, count int) {
	for i := 0; i < count; i++ {
		name := steps.next()
		if setter := object.Addr().MethodByName(name); setter.IsValid() {
			value := steps.value(setter.Type().In(0), steps.next())
			object.Set(reflect.Indirect(setter.Call([]reflect.Value{value})[0]))
			continue
		}
		field, _ := object.Type().FieldByName(name)
		hostSettable(object, field).Set(steps.value(field.Type, steps.next()))
	}
}

// hostFit passes a given value as Go would pass a constant. It also takes its address, or wraps it in a slice.
func hostFit(value reflect.Value, kind reflect.Type) reflect.Value {
	switch {
	case !value.IsValid():
		return reflect.Zero(kind)
	case value.Type().AssignableTo(kind):
		return value
	case value.CanConvert(kind) && (value.Kind() == kind.Kind() || hostIsNumber(kind)):
		return value.Convert(kind)
	case kind.Kind() == reflect.Ptr:
		pointer := reflect.New(kind.Elem())
		pointer.Elem().Set(hostFit(value, kind.Elem()))
		return pointer
	case kind.Kind() == reflect.Slice:
		return reflect.Append(reflect.Zero(kind), hostFit(value, kind.Elem()))
	}
	panic(fmt.Sprintf("cannot use the given %v as %v", value.Type(), kind))
}
