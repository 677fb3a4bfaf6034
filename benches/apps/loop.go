// Requests each line of a file as a target, on a connection that stays open for as long as the
// server lets it, and does nothing with the answers.
//
//	loop ADDRESS FILE
package main

import (
	"bufio"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"syscall"
)

// TCP_QUICKACK on Linux. Without it each request to Django takes 40 ms, and any tool would look fast.
const quickAck = 12

func main() {
	address := os.Args[1]
	targets, err := os.ReadFile(os.Args[2])
	must(err)
	var connection net.Conn
	var answers *bufio.Reader
	for _, target := range strings.Fields(string(targets)) {
		if connection == nil {
			connection, err = net.Dial("tcp", address)
			must(err)
			answers = bufio.NewReader(connection)
		}
		_, err = io.WriteString(connection, "GET "+target+" HTTP/1.1\r\nHost: "+address+"\r\n\r\n")
		must(err)
		socket, err := connection.(*net.TCPConn).SyscallConn()
		must(err)
		must(socket.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, quickAck, 1) }))
		answer, err := http.ReadResponse(answers, nil)
		must(err)
		_, err = io.Copy(io.Discard, answer.Body)
		must(err)
		if answer.Close {
			must(connection.Close())
			connection = nil
		}
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
