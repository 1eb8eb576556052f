// Values to and from JSON. encoding/json will not do: it takes []byte for base64, and knows no nodes.
package judgedriver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

var (
	kinds = map[string][]reflect.Kind{
		"int": {reflect.Int, reflect.Int32, reflect.Int64}, "long": {reflect.Int, reflect.Int64}, "float": {reflect.Float64},
		"bool": {reflect.Bool}, "char": {reflect.Uint8}, "string": {reflect.String},
	}
	links = map[string][]string{"ListNode": {"Next"}, "TreeNode": {"Left", "Right"}}
)

func fits(declared reflect.Type, kind string) bool {
	if element, isArray := strings.CutSuffix(kind, "[]"); isArray {
		return declared.Kind() == reflect.Slice && fits(declared.Elem(), element)
	}
	return slices.Contains(kinds[kind], declared.Kind()) || nodeFields(declared, kind) != nil
}

// nodeFields returns the index of a node's value and then of its links, or nil if it is no such node.
func nodeFields(declared reflect.Type, kind string) (indexes []int) {
	if links[kind] == nil || declared.Kind() != reflect.Pointer || declared.Elem().Kind() != reflect.Struct {
		return nil
	}
	for _, name := range append([]string{"Val"}, links[kind]...) {
		field, found := declared.Elem().FieldByName(name)
		if !found {
			return nil
		}
		indexes = append(indexes, field.Index[0])
	}
	return indexes
}

type reader struct{ rest []byte }

// hasItem steps over the bracket or comma before an item, or over the closing bracket.
func (r *reader) hasItem() bool {
	if r.rest[0] == '[' && r.rest[1] == ']' {
		r.rest = r.rest[1:]
	}
	mark := r.rest[0]
	r.rest = r.rest[1:]
	return mark != ']'
}

func (r *reader) token() []byte {
	end := 0
	for quoted := false; quoted || (r.rest[end] != ',' && r.rest[end] != ']'); end++ {
		if r.rest[end] == '\\' {
			end++
		} else if r.rest[end] == '"' {
			quoted = !quoted
		}
	}
	token := r.rest[:end]
	r.rest = r.rest[end:]
	return token
}

func (r *reader) read(declared reflect.Type, kind string) reflect.Value {
	value := reflect.New(declared).Elem()
	r.readInto(value, kind)
	return value
}

func (r *reader) readInto(value reflect.Value, kind string) {
	switch value.Kind() {
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 0, 0))
		for count := 0; r.hasItem(); count++ {
			value.Grow(1)
			value.SetLen(count + 1)
			r.readInto(value.Index(count), kind[:len(kind)-2])
		}
		// No spare capacity, so that slicing past the end fails as it should.
		value.SetCap(value.Len())
	case reflect.Pointer:
		fields, slots := nodeFields(value.Type(), kind), []reflect.Value{value}
		for ; r.hasItem(); slots = slots[1:] {
			if r.rest[0] == 'n' {
				r.token()
				continue
			}
			slots[0].Set(reflect.New(value.Type().Elem()))
			r.readInto(slots[0].Elem().Field(fields[0]), "int")
			for _, link := range fields[1:] {
				slots = append(slots, slots[0].Elem().Field(link))
			}
		}
	case reflect.Int, reflect.Int32, reflect.Int64:
		number, _ := strconv.ParseInt(string(r.token()), 10, 64)
		value.SetInt(number)
	case reflect.Uint8:
		token, text := r.token(), ""
		if bytes.IndexByte(token, '\\') >= 0 && json.Unmarshal(token, &text) == nil {
			token = []byte(`"` + text)
		}
		value.SetUint(uint64(token[1]))
	default:
		json.Unmarshal(r.token(), value.Addr().Interface())
	}
}

// write appends a value that should be of the problem's type kind.
func write(out []byte, value reflect.Value, kind string) []byte {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	if kind == "void" || !value.IsValid() {
		return append(out, "null"...)
	}
	if fields := nodeFields(value.Type(), kind); fields != nil {
		return writeNodes(out, value, fields)
	}
	switch {
	case links[kind] != nil:
	case value.Kind() == reflect.Slice || value.Kind() == reflect.Array:
		out = append(out, '[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				out = append(out, ',')
			}
			out = write(out, value.Index(i), strings.TrimSuffix(kind, "[]"))
		}
		return append(out, ']')
	case value.Kind() == reflect.Uint8:
		character := byte(value.Uint())
		if character < ' ' || character > '~' || character == '"' || character == '\\' {
			return fmt.Appendf(out, `"\u%04x"`, character)
		}
		return append(out, '"', character, '"')
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanFloat():
		if math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0) {
			return append(out, "NaN"...)
		}
		return strconv.AppendFloat(out, value.Float(), 'e', -1, 64)
	case value.CanUint() || value.Kind() == reflect.Bool || value.Kind() == reflect.String:
		text, _ := json.Marshal(value.Interface())
		return append(out, text...)
	}
	text, _ := json.Marshal(map[string]string{"$type": strings.ReplaceAll(value.Type().String(), "main.", "")})
	return append(out, text...)
}

// writeNodes goes level by level. A node that comes up again is named by its number, which ends a cycle.
func writeNodes(out []byte, root reflect.Value, fields []int) []byte {
	numbers := map[uintptr]int{}
	out = append(out, '[')
	end := len(out)
	for nodes := []reflect.Value{root}; len(nodes) > 0; nodes = nodes[1:] {
		node := nodes[0]
		if node.IsNil() {
			out = append(out, "null,"...)
			continue
		}
		if number, seen := numbers[node.Pointer()]; seen {
			out = fmt.Appendf(out, `{"$node":%d}`, number)
		} else {
			number = len(numbers)
			numbers[node.Pointer()] = number
			out = write(out, node.Elem().Field(fields[0]), "int")
			for _, link := range fields[1:] {
				nodes = append(nodes, node.Elem().Field(link))
			}
		}
		end, out = len(out), append(out, ',')
	}
	return append(out[:end], ']')
}
