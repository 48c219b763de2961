// An empty program holds all of Go's runtime.
package main

func main() {}
