package main

import (
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"
)

// tune makes the settings that urlconform suggests.
func tune(router *gin.Engine) {
	router.UseEscapedPath = true
	router.UnescapePathValues = false // Gin's own unescaping reads "+" as a space.
	router.Use(func(c *gin.Context) {
		for i, param := range c.Params {
			c.Params[i].Value, _ = url.PathUnescape(param.Value)
		}
	})
	router.Use(func(c *gin.Context) {
		if _, err := url.ParseQuery(c.Request.URL.RawQuery); err != nil {
			c.AbortWithStatus(http.StatusBadRequest)
		}
	})
}
