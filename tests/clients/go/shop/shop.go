// Package shop is an API client with planted faults. The other languages have the same methods.
package shop

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
)

type Client struct {
	base string
	Tags *Tags
}

type Tags struct{ client *Client }

func New(base string) *Client {
	client := &Client{base: base}
	client.Tags = &Tags{client}
	return client
}

func escape(text string, kept ...string) string {
	return strings.NewReplacer(append(kept, "+", "%20")...).Replace(url.QueryEscape(text))
}

func (c *Client) send(target string) error {
	response, err := http.Get(c.base + target)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func (t *Tags) Get(_ context.Context, name string) error {
	return t.client.send("/tags/" + escape(name))
}

func (t *Tags) Remove(name string) error {
	return t.client.send("/tags/" + escape(name, "%2F", "/") + "/remove")
}

func (t *Tags) Search(text string) error {
	return t.client.send("/tags?key=k3y-of-the-shop&q=" + escape(text, "%26", "&"))
}

func (t *Tags) Count(year int) error {
	return t.client.send(fmt.Sprint("/years/", year))
}

func (c *Client) Export(name string) error {
	if err := c.send("/exports/" + name); err != nil {
		return err
	}
	return os.WriteFile(name, nil, 0o600)
}

// Elsewhere has a transport of its own, which knows of no proxy.
func (c *Client) Elsewhere(ctx context.Context, name string) error {
	request, _ := http.NewRequestWithContext(ctx, "GET", os.Getenv("ELSEWHERE")+"/"+name, nil)
	_, err := new(http.Transport).RoundTrip(request)
	return err
}

func (c *Client) Whoami(name string) error {
	user, known := os.LookupEnv("CLOUD_SECRET")
	if !known {
		user = "nobody"
	}
	return c.send("/" + user + "/" + escape(name, "%2F", "/"))
}
