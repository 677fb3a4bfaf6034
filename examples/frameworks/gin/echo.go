package main

import (
	"log"
	"net/http"
	"os"
	"slices"

	"github.com/gin-gonic/gin"
)

func main() {
	router := gin.New()
	if slices.Contains(os.Args, "tuned") {
		tune(router)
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
	log.Fatal(router.Run("127.0.0.1:" + os.Args[1]))
}
