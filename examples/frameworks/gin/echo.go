package main

import (
	"log"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"
)

func main() {
	router := gin.New()
	if slices.Contains(os.Args, "tuned") {
		tune(router)
	}
	if slices.Contains(os.Args, "faulty") {
		router.GET("/faulty", faulty)
	}
	router.GET("/segment/:value", func(c *gin.Context) {
		c.JSON(http.StatusOK, gin.H{"value": c.Param("value")})
	})
	router.GET("/param", func(c *gin.Context) {
		if q, found := c.GetQuery("q"); found {
			c.JSON(http.StatusOK, gin.H{"value": q})
		}
	})
	router.GET("/list", func(c *gin.Context) {
		c.JSON(http.StatusOK, gin.H{"value": c.QueryArray("id")})
	})
	encode := func(text string) string {
		return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")
	}
	router.GET("/open", func(c *gin.Context) {
		id := c.Query("id")
		if id == "" || id == "." || id == ".." {
			c.Status(http.StatusBadRequest)
			return
		}
		order := "/orders/" + encode(id)
		c.Redirect(http.StatusFound, "/login?next="+encode(order))
	})
	router.GET("/search", func(c *gin.Context) {
		c.Header("Link", "</search?q="+encode(c.Query("q"))+`&page=2>; rel="next"`)
	})
	log.Fatal(router.Run("127.0.0.1:" + os.Args[1]))
}
