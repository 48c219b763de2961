package content

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Decode fills a struct from the file, and notes what does not fit, such as a key that the struct lacks.
// A field is named by its toml tag, its json tag or itself, whatever the case and the hyphens.
// The tags range:"0..9" and count:"1..7" bound the numbers in a field and its length.
func (f File) Decode(into any) { f.files.faults.add(f.root.decode(into)) }

func (n *node) decode(into any) error {
	d := decoder{fields: map[reflect.Type][]field{}, top: reflect.TypeOf(into).Elem()}
	d.faults.add(d.value(n, reflect.ValueOf(into).Elem(), trail{}))
	return d.faults.orNil()
}

type decoder struct {
	fields map[reflect.Type][]field
	top    reflect.Type
	// faults holds those of the members of lists and tables.
	faults report
}

// field is a struct's, with the key that fills it.
type field struct {
	reflect.StructField
	key string
}

// trail is how the decoder came to a value.
type trail struct {
	// path is the keys from the top, and entry the innermost table that has an id.
	path, entry string
	tag         reflect.StructTag
}

func (t trail) under(key string) trail {
	t.path = strings.TrimPrefix(t.path+"."+key, ".")
	return t
}

func (t trail) key() string { return t.path[strings.LastIndex(t.path, ".")+1:] }

func (t trail) wrong(n *node, want string, args ...any) error {
	got := "a table"
	switch text, isText := n.value.(string); {
	case isText:
		got = fmt.Sprintf("%q", brief(text))
	case n.items != nil:
		got = fmt.Sprintf("a list of %d", len(n.items))
	case n.keys == nil:
		got = fmt.Sprint(n.value)
	}
	return n.faultf("%s%q must be %s, not %s", t.entry, t.key(), fmt.Sprintf(want, args...), got)
}

// bounds reads a tag of the form "low..high", if there is one.
func (t trail) bounds(tag string, low, high int64) (int64, int64) {
	if text, ok := t.tag.Lookup(tag); ok {
		from, to, _ := strings.Cut(text, "..")
		var errs [2]error
		low, errs[0] = strconv.ParseInt(from, 10, 64)
		high, errs[1] = strconv.ParseInt(to, 10, 64)
		if errs != [2]error{} {
			panic(fmt.Sprintf("content: the tag %s:%q is not low..high", tag, text))
		}
	}
	return low, high
}

func (d *decoder) value(n *node, v reflect.Value, t trail) error {
	var err error
	switch custom := v.Addr().Interface().(type) {
	case toml.Unmarshaler:
		err = custom.UnmarshalTOML(n.plain())
	case encoding.TextUnmarshaler:
		err = custom.UnmarshalText(fmt.Append(nil, n.plain()))
	default:
		return d.byKind(n, v, t)
	}
	if err != nil {
		return n.faultf("%s%s: %w", t.entry, t.key(), err)
	}
	return nil
}

func (d *decoder) byKind(n *node, v reflect.Value, t trail) error {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		return d.value(n, v.Elem(), t)
	case reflect.Interface:
		v.Set(reflect.ValueOf(n.plain()))
	case reflect.Struct, reflect.Map:
		return d.table(n, v, t)
	case reflect.Slice, reflect.Array:
		return d.list(n, v, t)
	case reflect.String:
		switch n.value.(type) {
		case string, int64:
			v.SetString(fmt.Sprint(n.value))
		default:
			return t.wrong(n, "words in quotes")
		}
	case reflect.Bool:
		text, _ := n.value.(string)
		yes := n.value == true || Fold(text) == "true"
		if !yes && n.value != false && Fold(text) != "false" {
			return t.wrong(n, "true or false")
		}
		v.SetBool(yes)
	default:
		return number(n, v, t)
	}
	return nil
}

func number(n *node, v reflect.Value, t trail) error {
	x, isNumber := n.value.(float64)
	if whole, ok := n.value.(int64); ok {
		x, isNumber = float64(whole), true
	}
	if text, ok := n.value.(string); ok {
		quoted, err := strconv.ParseFloat(Fold(text), 64)
		x, isNumber = quoted, err == nil
	}
	// A wider type holds 32 bits here, as much as an int is sure to.
	high := int64(1)<<(min(v.Type().Bits(), 32)-1) - 1
	low := -high - 1
	if v.CanUint() {
		low, high = 0, 2*high+1
	}
	low, high = t.bounds("range", low, high)
	fits := isNumber && x >= float64(low) && x <= float64(high)
	switch {
	case v.CanFloat() && !fits:
		return t.wrong(n, "a number from %d to %d", low, high)
	case v.CanFloat():
		v.SetFloat(x)
	case !fits || x != math.Trunc(x):
		return t.wrong(n, "a whole number from %d to %d", low, high)
	case v.CanUint():
		v.SetUint(uint64(x))
	default:
		v.SetInt(int64(x))
	}
	return nil
}

func (d *decoder) list(n *node, v reflect.Value, t trail) error {
	if n.items == nil {
		if n.keys != nil {
			return t.wrong(n, "a list, each of whose entries starts with [[%s]]", t.path)
		}
		return t.wrong(n, "a list in square brackets")
	}
	low, high := t.bounds("count", 0, math.MaxInt32)
	if v.Kind() == reflect.Array {
		low, high = int64(v.Len()), int64(v.Len())
	}
	switch length := int64(len(n.items)); {
	case low == high && length != low:
		return t.wrong(n, "a list of %d", low)
	case length < low || length > high:
		return t.wrong(n, "a list of %d to %d", low, high)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(n.items), len(n.items)))
	}
	// The count is of the outermost list only.
	t.tag = reflect.StructTag(strings.Replace(string(t.tag), "count:", "counted:", 1))
	for i, item := range n.items {
		d.faults.add(d.value(item, v.Index(i), t))
	}
	return nil
}

func (d *decoder) table(n *node, v reflect.Value, t trail) error {
	if n.keys == nil {
		return t.wrong(n, "a table of keys and values")
	}
	if id := n.text("id"); id != "" {
		t.entry = fmt.Sprintf("%s %q: ", t.key(), id)
	}
	if v.Kind() == reflect.Map {
		return d.members(n, v, t)
	}
	fields := d.fieldsOf(v.Type())
	filled := make([]bool, len(fields))
	for _, key := range n.order() {
		inner, i := t.under(key), fieldFor(key, fields)
		switch {
		case d.faults.full():
		case i >= 0 && filled[i]:
			d.faults.add(n.keys[key].faultf("%s%q is given twice", t.entry, fields[i].key))
		case i >= 0:
			filled[i], inner.tag = true, fields[i].Tag
			d.faults.add(d.value(n.keys[key], v.FieldByIndex(fields[i].Index), inner))
		default:
			d.faults.add(n.keys[key].faultf("%sunknown key %q%s", t.entry, inner.path, d.advice(key, fields, v.Type())))
		}
	}
	return nil
}

func (d *decoder) members(n *node, v reflect.Value, t trail) error {
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, key := range n.order() {
		member := reflect.New(v.Type().Elem()).Elem()
		d.faults.add(d.value(n.keys[key], member, t.under(key)))
		v.SetMapIndex(reflect.ValueOf(key).Convert(v.Type().Key()), member)
	}
	return nil
}

// advice names the keys that an unknown one may be a slip for or, if none is near, all that its table takes.
func (d *decoder) advice(key string, fields []field, table reflect.Type) string {
	var keys, likely []string
	for _, f := range fields {
		keys = append(keys, f.key)
	}
	if slices.Contains(keys, "id") {
		keys = append(keys, wishes...)
	}
	for _, known := range keys {
		related := len(key) > 2 && len(known) > 2 && (strings.Contains(known, Fold(key)) || strings.Contains(Fold(key), known))
		if _, slip := rules.SlipFor(Fold(key), []string{known}); slip || related {
			likely = append(likely, strconv.Quote(known))
		}
	}
	const misplaced = "it belongs at the top of the file, above the first heading in brackets"
	atTop := table != d.top && fieldFor(key, d.fieldsOf(d.top)) >= 0
	switch {
	case len(likely) > 0 && atTop:
		return "; did you mean " + words.List(likely, "or") + "? If not, " + misplaced
	case len(likely) > 0:
		return "; did you mean " + words.List(likely, "or") + "?"
	case atTop:
		return "; " + misplaced
	}
	if nearest := rules.Advice(key, keys); strings.HasSuffix(nearest, "?") {
		return nearest + " The keys here are: " + strings.Join(keys, ", ")
	}
	return "; the keys here are: " + strings.Join(keys, ", ")
}

func (d *decoder) fieldsOf(t reflect.Type) []field {
	if fields, ok := d.fields[t]; ok {
		return fields
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(cmp.Or(f.Tag.Get("toml"), f.Tag.Get("json")), ",")
		if f.IsExported() && !f.Anonymous && key != "-" {
			fields = append(fields, field{f, cmp.Or(key, strings.ToLower(f.Name))})
		}
	}
	d.fields[t] = fields
	return fields
}

func fieldFor(key string, fields []field) int {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == key }); i >= 0 {
		return i
	}
	bare := func(key string) string { return strings.ReplaceAll(Fold(key), "-", "") }
	key = bare(key)
	return slices.IndexFunc(fields, func(f field) bool { return bare(f.key) == key })
}
