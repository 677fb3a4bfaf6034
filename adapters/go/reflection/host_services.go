// The values that have members, and the packages that their code comes from.
package main

import (
	"reflect"
	hostDebug "runtime/debug"
	"strings"
)

// hostClients is a client that is a slice.
type hostClients struct{ items []reflect.Value }

var hostBuild, _ = hostDebug.ReadBuildInfo()

// hostOrigin is the import path of the type's package, and empty for the standard library.
func hostOrigin(kind reflect.Type) string {
	name := kind.PkgPath()
	if name == "main" && hostBuild.Main.Path != "" {
		return hostBuild.Path
	}
	if first, _, _ := strings.Cut(name, "/"); name == "main" || strings.Contains(first, ".") {
		return name
	}
	// A team's own module may lack a domain too.
	for _, module := range append([]*hostDebug.Module{&hostBuild.Main}, hostBuild.Deps...) {
		if strings.HasPrefix(name+"/", module.Path+"/") {
			return name
		}
	}
	return ""
}

func hostPointee(kind reflect.Type) reflect.Type {
	if kind.Kind() == reflect.Ptr {
		return kind.Elem()
	}
	return kind
}

func hostPointerTo(value reflect.Value) reflect.Value {
	if value.CanAddr() {
		return value.Addr()
	}
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}

func hostAsClient(value reflect.Value) reflect.Value {
	held := hostHeld(value)
	if !held.IsValid() {
		panic("the client is nil")
	}
	if held.Kind() != reflect.Slice && held.Kind() != reflect.Array {
		return hostPointerTo(held)
	}
	clients := new(hostClients)
	for i := 0; i < held.Len(); i++ {
		clients.items = append(clients.items, hostAsClient(held.Index(i)))
	}
	return reflect.ValueOf(clients)
}

// hostService is a pointer to the value, which has all its methods. It is not valid for plain data.
func hostService(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	held := hostHeld(value)
	if held.Kind() == reflect.Struct || held.IsValid() && value.Kind() == reflect.Ptr && value.NumMethod() > 0 {
		return hostPointerTo(held)
	}
	return reflect.Value{}
}

func hostTypeID(kind reflect.Type) string {
	if kind.PkgPath() == "" {
		return kind.String()
	}
	return kind.PkgPath() + "." + kind.Name()
}

func hostServiceName(service reflect.Value) string {
	if !service.IsValid() {
		return ""
	}
	return hostTypeID(service.Type().Elem())
}

// hostOrigins has the packages of a service's type and of the types that it embeds, one on a line.
func hostOrigins(service reflect.Value) string {
	if !service.IsValid() {
		return ""
	}
	var origins []string
	if clients, ok := service.Interface().(*hostClients); ok {
		for _, item := range clients.items {
			origins = append(origins, hostOrigins(item))
		}
	} else {
		kind := service.Type().Elem()
		origins = append(origins, hostOrigin(kind))
		for _, field := range hostVisibleFields(kind) {
			// A struct without a name is only a holder of its fields.
			if field.Anonymous || kind.Name() == "" {
				origins = append(origins, hostOrigin(hostPointee(field.Type)))
			}
		}
	}
	return strings.Join(strings.Fields(strings.Join(origins, "\n")), "\n")
}
