package main

import (
	"os"
	"syscall"
)

// The Windows program opens no console. When it is run from one it borrows that,
// so that --help, --version and errors can be read.
func init() {
	const parentProcess = ^uintptr(0)
	var lost []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			lost = append(lost, stream)
		}
	}
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		for _, stream := range lost {
			*stream = console
		}
	}
}
