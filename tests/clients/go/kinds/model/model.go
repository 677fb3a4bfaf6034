// Package model has only types, so none of its files is named in a program.
package model

type Email string

type Order string

const Newest = Order("newest")
