// The fields of a struct, with those of the structs that it embeds.
package main

import "reflect"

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
