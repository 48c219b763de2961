// Nothing is the quickest program to compile.
package main

func main() {}
