// Lists the members of a service, and finds one by its key.
package main

import (
	"fmt"
	"reflect"
	"strconv"
)

type hostMember struct {
	Name   string `json:"name"`
	Key    string `json:"key"`
	Origin string `json:"origin"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	// Nil for a field.
	Parameters []hostParameter `json:"parameters"`
	Error      string          `json:"error,omitempty"`
}

// hostMemberOf is a method, a field's value, or an item of a client that is a slice.
func hostMemberOf(owner reflect.Value, key string) reflect.Value {
	service := hostService(owner)
	if !service.IsValid() {
		panic("there is nothing to take " + key + " from")
	}
	if clients, ok := service.Interface().(*hostClients); ok {
		index, _ := strconv.Atoi(key)
		return clients.items[index]
	}
	if method := service.MethodByName(key); method.IsValid() {
		return method
	}
	if field := service.Elem().FieldByName(key); field.IsValid() {
		return field
	}
	panic(service.Type().String() + " has no " + key)
}

func hostMembers(service reflect.Value) []hostMember {
	members := []hostMember{}
	if !service.IsValid() {
		return members
	}
	if clients, ok := service.Interface().(*hostClients); ok {
		return append(members, clients.members()...)
	}
	add := func(name string, inspect func(*hostMember)) {
		member := hostMember{Name: name, Key: name}
		defer func() {
			if cause := recover(); cause != nil {
				member.Parameters, member.Error = []hostParameter{}, fmt.Sprint(cause)
			}
			if member.Origin != "" || member.Error != "" {
				members = append(members, member)
			}
		}()
		inspect(&member)
	}
	kind := service.Type().Elem()
	for _, field := range hostPublicFields(kind) {
		if value, err := service.Elem().FieldByIndexErr(field.Index); err == nil && !field.Anonymous {
			add(field.Name, func(member *hostMember) { member.inspectField(kind, field, value) })
		}
	}
	for i := 0; i < service.NumMethod(); i++ {
		add(service.Type().Method(i).Name, func(member *hostMember) { member.inspectMethod(kind, service.Method(i)) })
	}
	return members
}

// members names each item by its type. Many packages call theirs Client, so a clash adds the package.
func (clients *hostClients) members() (members []hostMember) {
	named, listed := map[string]int{}, map[string]int{}
	for _, item := range clients.items {
		named[item.Type().Elem().Name()]++
	}
	for i, item := range clients.items {
		name := item.Type().Elem().Name()
		if named[name] > 1 {
			name = item.Type().Elem().String()
		}
		if listed[name]++; listed[name] > 1 {
			name += "#" + strconv.Itoa(listed[name])
		}
		members = append(members, hostMember{Name: name, Key: strconv.Itoa(i), Origin: hostOrigins(item)})
	}
	return members
}

// inspectField takes a field that holds a function for a method.
func (member *hostMember) inspectField(holder reflect.Type, field reflect.StructField, value reflect.Value) {
	if value.Kind() != reflect.Func {
		member.Origin = hostOrigins(hostService(value))
	} else if !value.IsNil() {
		if path := field.Index[:len(field.Index)-1]; len(path) > 0 {
			holder = hostPointee(holder.FieldByIndex(path).Type)
		}
		member.Origin = hostOrigin(holder)
		member.File, member.Line = hostPosition(value)
		member.Parameters = hostParameters(value.Type(), hostParameterNames(member.File, member.Line, ""))
	}
}

func (member *hostMember) inspectMethod(kind reflect.Type, method reflect.Value) {
	owner, file, line := hostDeclaration(kind, member.Name)
	if member.Origin = hostOrigin(owner); member.Origin != "" {
		member.File, member.Line = file, line
		hostNoteFolder(member.Origin, file)
		member.Parameters = hostParameters(method.Type(), hostParameterNames(file, line, member.Name))
	}
}

// hostDeclaration finds a method's source behind the wrappers that the compiler generates.
func hostDeclaration(kind reflect.Type, name string) (owner reflect.Type, file string, line int) {
	for _, receiver := range []reflect.Type{kind, reflect.PointerTo(kind)} {
		if method, ok := receiver.MethodByName(name); ok && method.Func.IsValid() {
			if file, line = hostPosition(method.Func); file != "" {
				return kind, file, line
			}
		}
	}
	for _, field := range hostVisibleFields(kind) {
		if embedded := hostPointee(field.Type); field.Anonymous && len(field.Index) == 1 {
			_, ofInterface := embedded.MethodByName(name)
			if _, ofPointer := reflect.PointerTo(embedded).MethodByName(name); ofInterface || ofPointer {
				return hostDeclaration(embedded, name)
			}
		}
	}
	return kind, "", 0
}
