// The fields of a struct, with those of the structs that it embeds.
package main

import (
	"reflect"
	"strings"
)

var hostFieldsByType = map[reflect.Type][]reflect.StructField{}

func hostVisibleFields(kind reflect.Type) []reflect.StructField {
	fields, known := hostFieldsByType[kind]
	if !known && kind.Kind() == reflect.Struct {
		fields = reflect.VisibleFields(kind)
		hostFieldsByType[kind] = fields
	}
	return fields
}

// hostPublicFields leaves out an embedded struct, since its fields stand for it.
func hostPublicFields(kind reflect.Type) (fields []reflect.StructField) {
	for _, field := range hostVisibleFields(kind) {
		if field.IsExported() && !(field.Anonymous && hostPointee(field.Type).Kind() == reflect.Struct) {
			fields = append(fields, field)
		}
	}
	return fields
}

// hostSettable finds a field, and makes the embedded structs on the way. No other package can make one that
// is behind a private pointer, so the result is then not valid.
func hostSettable(value reflect.Value, field reflect.StructField) reflect.Value {
	for _, index := range field.Index {
		if value.Kind() == reflect.Ptr && value.IsNil() {
			if !value.CanSet() {
				return reflect.Value{}
			}
			value.Set(reflect.New(value.Type().Elem()))
		}
		value = reflect.Indirect(value).Field(index)
	}
	return value
}

// hostSetters are the methods that are named after a private field, take its value and give the struct back.
func hostSetters(kind reflect.Type) (setters []reflect.Method) {
	pointer := reflect.PointerTo(kind)
	for i := 0; i < pointer.NumMethod(); i++ {
		method := pointer.Method(i)
		name := strings.TrimPrefix(strings.TrimPrefix(method.Name, "With"), "Set")
		field, _ := kind.FieldByNameFunc(func(it string) bool { return strings.EqualFold(it, name) })
		is := method.Type
		if field.PkgPath != "" && is.NumIn() == 2 && !is.IsVariadic() && is.NumOut() == 1 && hostPointee(is.Out(0)) == kind {
			setters = append(setters, method)
		}
	}
	return setters
}

// hostIsService tells an interface that does things from one that stands for a value.
func hostIsService(kind reflect.Type) bool {
	for i := 0; kind.Kind() == reflect.Interface && i < kind.NumMethod(); i++ {
		if method := kind.Method(i).Type; method.NumIn() > 0 && method.In(0) == hostContextType {
			return true
		}
	}
	return false
}
