// Package kinds takes text in each way that Go has. Every value reaches a URL with its "&" left bare.
package kinds

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"example.com/shop/kinds/model"
)

type sender struct{ base string }

func (s sender) url(values ...string) string {
	target := s.base + "/find?a=a"
	for i, value := range values {
		careless := strings.NewReplacer("%26", "&", "+", "%20").Replace(url.QueryEscape(value))
		target += fmt.Sprintf("&v%d=%s", i, careless)
	}
	return target
}

func (s sender) send(values ...string) error {
	response, err := http.Get(s.url(values...))
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// Values has a method for each kind of parameter.
type Values struct {
	sender
	sync.Mutex
}

func NewValues(base string) *Values { return &Values{sender: sender{base}} }

type State string

const Open State = "open"

func (v *Values) Named(email model.Email, state State, order model.Order) error {
	if state != Open || order != model.Newest {
		return errors.New("not one of the constants")
	}
	return v.send(string(email))
}

// Call is set up through its methods, as generated request builders are.
type Call struct {
	Service interface{ Do(context.Context) error }
	id      *string
}

func (c Call) ID(id string) Call {
	c.id = &id
	return c
}

func (v *Values) Execute(call Call) error { return v.send(*call.id) }

func (v *Values) Configured(options ...func(*Paging)) error {
	var paging Paging
	for _, option := range options {
		option(&paging)
	}
	return v.send(paging.Cursor)
}

type Paging struct{ Cursor string }

type Owner struct{ Login *string }

type Query struct {
	*Paging
	Owner    *Owner
	Limit    *int `input:"query,limit,required"`
	Progress Progress
}

type Progress func(done, total int64)

func (v *Values) Struct(opts *Query) error {
	if opts.Limit == nil {
		return errors.New("no limit")
	}
	cursor, login := "", ""
	if opts.Paging != nil {
		cursor = opts.Cursor
	}
	if opts.Owner != nil && opts.Owner.Login != nil {
		login = *opts.Owner.Login
	}
	return v.send(cursor, login)
}

func (v *Values) Map(filter url.Values) error {
	for _, values := range filter {
		return v.send(values...)
	}
	return nil
}

func (v *Values) Variadic(ids ...string) error { return v.send(ids...) }

func (v *Values) Any(id interface{}) error { return v.send(id.(string)) }

func (v *Values) Stringer(id fmt.Stringer) error { return v.send(id.String()) }

func (v *Values) Others(ctx context.Context, body io.Reader, at time.Time, done func(), name string) error {
	if _, err := io.ReadAll(body); err != nil || ctx.Err() != nil || at.IsZero() {
		return errors.New("an argument is of no use")
	}
	done()
	return v.send(name)
}

// Results has a method for each kind of result, and a function in a field.
type Results struct {
	sender
	Bound func(name string) error
}

func NewResults(base string) Results {
	return Results{sender{base}, func(name string) error {
		return sender{base}.send(name)
	}}
}

type Finder interface{ Find(string) error }

type finder struct{ sender }

func (f finder) Find(name string) error { return f.send(name) }

func (r Results) Finder() Finder { return finder{r.sender} }

func (r Results) All(name string) func(yield func(int, error) bool) {
	return func(yield func(int, error) bool) { yield(1, r.send(name)) }
}

func (r Results) Watch(name string) <-chan error {
	errs := make(chan error)
	go func() {
		errs <- nil
		errs <- r.send(name)
	}()
	return errs
}

type Link struct{ URL string }

type Problem struct{}

func (*Problem) Error() string { return "a problem" }

func (r Results) Sign(name string) (*Link, *Problem) { return &Link{r.url(name)}, nil }

// Options has parameters that only a `given` can make.
type Options struct{ sender }

func NewOptions(base string) *Options { return &Options{sender{base}} }

type Option func(prefix *string)

func WithPrefix(text string) Option { return func(prefix *string) { *prefix = text } }

func (o *Options) List(bucket string, options ...Option) error {
	prefix := ""
	for _, option := range options {
		option(&prefix)
	}
	return o.send(bucket, prefix)
}

type Version int

func (o *Options) Get(version *Version, name string) error {
	if *version != 7 {
		return errors.New("no such version")
	}
	return o.send(name)
}
