package main

import (
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"
)

// faulty is wrong on purpose: PathEscape leaves "&" and "+" bare, which mean something in a query.
func faulty(c *gin.Context) {
	c.Redirect(http.StatusFound, "/login?next=/orders/"+url.PathEscape(c.Query("q")))
}
