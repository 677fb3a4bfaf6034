// Describes Go's types in the protocol's vocabulary.
package main

import (
	"reflect"
	"regexp"
	"strconv"
)

type hostParameter struct {
	Name     string      `json:"name"`
	Type     interface{} `json:"type"`
	Optional bool        `json:"optional,omitempty"`
	Spread   bool        `json:"spread,omitempty"`
}

type hostTagged map[string]interface{}

var (
	// The types that answers have named so far, by their ids.
	hostObjects = map[string]reflect.Type{}
	// How SDKs and validators mark a field that must be set.
	hostRequiredTag = regexp.MustCompile(`,required[",]|\brequired:"true"|\b(validate|binding):"required[",]`)
)

func hostParameters(function reflect.Type, names []string) []hostParameter {
	parameters := make([]hostParameter, function.NumIn())
	for i := range parameters {
		name := "#" + strconv.Itoa(i+1)
		if len(names) == len(parameters) && names[i] != "_" {
			name = names[i]
		}
		isVariadic := function.IsVariadic() && i == len(parameters)-1
		parameters[i] = hostParameter{name, hostDescribe(function.In(i), nil), isVariadic, isVariadic}
	}
	return parameters
}

func hostIsNumber(kind reflect.Type) bool {
	return reflect.Int <= kind.Kind() && kind.Kind() <= reflect.Complex128
}

// hostDescribe is given the types that this one is part of, since a type such as `type Tree []Tree` has no end.
func hostDescribe(kind reflect.Type, around []reflect.Type) interface{} {
	for _, outer := range around {
		if outer == kind {
			return hostTagged{"other": "zero"}
		}
	}
	around = append(around, kind)
	if options := hostConfigured(kind); options != nil {
		return hostDescribe(options, around)
	}
	if name := hostSampleName(kind); name != "" {
		return hostTagged{"other": name}
	}
	switch is := kind.Kind(); {
	case is == reflect.String && hostConstant(kind) != "":
		return hostTagged{"choice": hostConstant(kind)}
	case is == reflect.String, kind == hostStringerType:
		return "text"
	case is == reflect.Bool:
		return "flag"
	case hostIsNumber(kind):
		return "number"
	case is == reflect.Interface && kind.NumMethod() == 0:
		return "any"
	case hostIsService(kind):
		return hostTagged{"other": "zero"}
	case is == reflect.Ptr:
		return hostDescribe(kind.Elem(), around)
	case is == reflect.Slice, is == reflect.Array:
		return hostTagged{"list": hostDescribe(kind.Elem(), around)}
	case is == reflect.Map:
		return hostTagged{"map": hostDescribe(kind.Elem(), around)}
	case is == reflect.Struct && kind.Name() == "":
		return hostTagged{"fields": hostDescribeFields(kind, around)}
	}
	hostObjects[hostTypeID(kind)] = kind
	return hostTagged{"object": hostTagged{"id": hostTypeID(kind), "origin": hostOrigin(kind)}}
}

func hostDescribeFields(kind reflect.Type, around []reflect.Type) []hostParameter {
	fields := []hostParameter{}
	for _, field := range hostPublicFields(kind) {
		if hostSettable(reflect.New(kind).Elem(), field).IsValid() {
			isOptional := !hostRequiredTag.MatchString(string(field.Tag))
			fields = append(fields, hostParameter{field.Name, hostDescribe(field.Type, around), isOptional, false})
		}
	}
	for _, setter := range hostSetters(kind) {
		fields = append(fields, hostParameter{setter.Name, hostDescribe(setter.Type.In(1), around), true, false})
	}
	return fields
}

// hostHidesText is true of a struct that only its package's functions can put text into.
func hostHidesText(kind reflect.Type) bool {
	hides := false
	for _, field := range hostVisibleFields(kind) {
		is := hostPointee(field.Type).Kind()
		hides = hides || is == reflect.String || is == reflect.Slice || is == reflect.Map
	}
	return hides && len(hostPublicFields(kind))+len(hostSetters(kind)) == 0
}

func hostDescribeObjects(ids []string) map[string][]hostParameter {
	described := map[string][]hostParameter{}
	for _, id := range ids {
		described[id] = nil
		if kind := hostObjects[id]; kind != nil && kind.Kind() == reflect.Struct && !hostHidesText(kind) {
			described[id] = hostDescribeFields(kind, nil)
		}
	}
	return described
}
