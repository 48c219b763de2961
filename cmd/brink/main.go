// Brink plays Brinkmanship's games without a screen: it runs bots against each
// other, speaks JSON to outside bots, reads saves and serves the site.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/version"
	"brinkmanship/engine/words"
)

// command is one of brink's verbs.
type command struct {
	name, operand, summary string
	// define declares the command's flags and returns its work.
	define func(flags *flag.FlagSet) func(operand string) error
}

// An operand in brackets may be left out.
var commands = []command{
	{"list", "", "Show the games with their scenarios, options and bots.", defineList},
	{"sim", "", "Play games between bots and count the wins.", defineSim},
	{"arena", "", "Measure one bot against another, in every seat by turns.", defineArena},
	{"odds", "", "Check the coach's chances to win against how bots' games end.", defineOdds},
	{"train", "", "Learn the weights of a game's expert bot by self-play.", defineTrain},
	{"engine", "", "Answer JSON requests on standard input, one a line.", defineEngine},
	{"replay", "FILE", "Print a saved game as text.", defineReplay},
	{"check", "FILE", "Say whether a save or a pack is sound, or what is wrong with it.", defineCheck},
	{"export", "[GAME]", "Print a game's built-in content as a pack to start from.", defineExport},
	{"serve", "[FOLDER]", "Serve the built site (dist/site) to this machine only.", defineServe},
	{"host", "[FOLDER]", "Serve the site, and referee games between friends who are far apart.", defineHost},
}

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func main() {
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "brink:", words.Plain(err.Error()))
	if _, ok := errors.AsType[usageError](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(args []string) error {
	if len(args) == 0 {
		printCommands(os.Stderr)
		return usageError{errors.New("name a command")}
	}
	if slices.Contains([]string{"--version", "-version"}, args[0]) {
		fmt.Println("brink", version.String())
		return nil
	}
	if slices.Contains([]string{"help", "--help", "-help", "-h"}, args[0]) {
		if len(args) == 1 {
			printCommands(os.Stdout)
			return nil
		}
		args = []string{args[1], "--help"}
	}
	i, err := rules.Lookup("command", args[0], commands, func(c command) string { return c.name })
	if err != nil {
		return usageError{err}
	}
	c, flags := commands[i], flag.NewFlagSet(args[0], flag.ContinueOnError)
	work := c.define(flags)
	operand, err := c.parse(flags, args[1:])
	if errors.Is(err, flag.ErrHelp) {
		c.printHelp(flags)
		return nil
	}
	if err != nil {
		return usageError{fmt.Errorf("%w (see brink %s --help)", err, c.name)}
	}
	return work(operand)
}

// parse reads flags on either side of the operand.
func (c command) parse(flags *flag.FlagSet, args []string) (operand string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return "", err
		}
		if flags.NArg() == 0 {
			break
		}
		if c.operand == "" || operand != "" {
			return "", fmt.Errorf("unexpected argument %q", flags.Arg(0))
		}
		operand, args = flags.Arg(0), flags.Args()[1:]
	}
	if operand == "" && c.operand != "" && !strings.HasPrefix(c.operand, "[") {
		return "", fmt.Errorf("%s needs a %s", c.name, c.operand)
	}
	return operand, nil
}

func printCommands(w io.Writer) {
	fmt.Fprint(w, "Usage: brink COMMAND [flags]\n\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-16s %s\n", c.name+" "+c.operand, c.summary)
	}
	fmt.Fprint(w, "\nbrink COMMAND --help lists a command's flags, and brink --version names the release.\n")
}

func (c command) printHelp(flags *flag.FlagSet) {
	fmt.Printf("Usage: %s\n\n%s\n\n", strings.TrimSpace("brink "+c.name+" [flags] "+c.operand), c.summary)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Printf("  %-20s %s\n", "--"+f.Name+" "+value, usage)
	})
	fmt.Printf("  %-20s %s\n", "--help", "show this text")
}
