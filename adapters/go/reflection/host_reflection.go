// Lists and calls the methods of an API client; docs/protocol.md describes the exchange.
package main

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// hostExpression is code from the config that sees one string: the client's `base`, or the `s` of a `given`.
type hostExpression func(string) []interface{}

var (
	hostClient reflect.Value
	hostBase   string
)

func (expression hostExpression) evaluate(text string) reflect.Value {
	var results []reflect.Value
	for _, result := range expression(text) {
		results = append(results, reflect.ValueOf(result))
	}
	return hostFirst(results)
}

func hostFollow(steps *hostSteps) reflect.Value {
	reached := hostClient
	for len(steps.items) > 0 {
		reached = hostMemberOf(reached, steps.next()[1:])
		if reached.Kind() == reflect.Func {
			call := reached.Call
			if reached.Type().IsVariadic() {
				call = reached.CallSlice
			}
			reached = hostFirst(call(steps.arguments(reached.Type())))
		}
	}
	hostStart(reached)
	return reached
}

func hostJSON(value interface{}) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func hostReflect(items []string, client hostExpression, given ...hostExpression) (answer []string) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = []string{"raised", fmt.Sprint(cause)}
		}
	}()
	verb, items := items[0], items[1:]
	if verb == "types" {
		return []string{"returned", "", "", hostJSON(hostDescribeObjects(items))}
	}
	if verb == "given" {
		given[hostCount(items[0])].evaluate(items[1])
		return []string{"returned", "", ""}
	}
	if verb == "new" {
		hostBase, items = items[0], nil
		hostClient = hostAsClient(client.evaluate(hostBase))
	}
	reached := hostFollow(&hostSteps{items, given})
	service := hostService(reached)
	answer = []string{"returned", hostServiceName(service), hostOrigins(service)}
	switch verb {
	case "list":
		return append(answer, hostJSON(hostMembers(service)))
	case "call":
		return append(answer, hostURLs(nil, reached, 3)...)
	}
	return answer
}
