// Values to and from JSON. encoding/json will not do: it takes []byte for base64, and knows no nodes.
package judgedriver

import (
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
	links = map[string][]string{
		"ListNode": {"Next"}, "TreeNode": {"Left", "Right"}, "RandomNode": {"Next", "Random"},
		"NaryNode": {"Children"}, "GraphNode": {"Neighbors"}, "DoublyNode": {"Prev", "Next"},
		"MultilevelNode": {"Prev", "Next", "Child"}, "ParentNode": {"Left", "Right", "Parent"},
		"NextNode": {"Left", "Right", "Next"},
	}
	given      []reflect.Value // the nodes that this case has made
	tellsGiven bool            // an answer says which of them it holds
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
		r.readNodes(value, nodeFields(value.Type(), kind))
	case reflect.Int, reflect.Int32, reflect.Int64:
		number, _ := strconv.ParseInt(string(r.token()), 10, 64)
		value.SetInt(number)
	case reflect.Uint8:
		value.SetUint(uint64(unquoted(r.token())[0]))
	case reflect.String:
		value.SetString(unquoted(r.token()))
	default:
		json.Unmarshal(r.token(), value.Addr().Interface())
	}
}

// unquoted keeps bytes that are no UTF-8. The judge's escapes are all Go's too.
func unquoted(token []byte) string {
	var text []byte
	for rest := string(token[1 : len(token)-1]); rest != ""; {
		if rest[0] != '\\' {
			text, rest = append(text, rest[0]), rest[1:]
			continue
		}
		character, _, tail, _ := strconv.UnquoteChar(rest, '"')
		text, rest = append(text, byte(character)), tail
	}
	return string(text)
}

// readNodes takes the form that judge/values/linked.py describes.
func (r *reader) readNodes(root reflect.Value, fields []int) {
	for slots := []reflect.Value{root}; r.hasItem(); {
		slot := slots[0]
		if r.rest[0] == 'n' || slot.Kind() != reflect.Slice {
			slots = slots[1:]
		}
		if r.rest[0] == 'n' {
			r.token()
			continue
		}
		var node reflect.Value
		if r.rest[0] == '[' {
			distance := r.read(reflect.TypeOf([]int{}), "int[]").Index(0).Int()
			node = given[len(given)-int(distance)]
		} else {
			node = reflect.New(root.Type().Elem())
			given = append(given, node)
			r.readInto(node.Elem().Field(fields[0]), "int")
			for _, link := range fields[1:] {
				slots = append(slots, node.Elem().Field(link))
			}
		}
		if slot.Kind() == reflect.Slice {
			node = reflect.Append(slot, node)
		}
		slot.Set(node)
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
	case value.Kind() == reflect.String:
		// Byte by byte, as encoding/json would replace those that are no UTF-8.
		out = append(out, '"')
		for _, each := range []byte(value.String()) {
			if each < ' ' || each == '"' || each == '\\' {
				out = fmt.Appendf(out, `\u%04x`, each)
			} else {
				out = append(out, each)
			}
		}
		return append(out, '"')
	case value.CanUint() || value.Kind() == reflect.Bool:
		text, _ := json.Marshal(value.Interface())
		return append(out, text...)
	}
	text, _ := json.Marshal(map[string]string{"$type": strings.ReplaceAll(value.Type().String(), "main.", "")})
	return append(out, text...)
}

// writeNodes goes level by level. A node that comes up again is named by its number, which ends a cycle.
func writeNodes(out []byte, root reflect.Value, fields []int) []byte {
	numbers, places := map[uintptr]int{}, map[uintptr]int{}
	for place := 0; tellsGiven && place < len(given); place++ {
		places[given[place].Pointer()] = place
	}
	out = append(out, '[')
	end := len(out)
	for nodes := []reflect.Value{root}; len(nodes) > 0; nodes = nodes[1:] {
		node := nodes[0]
		if node.IsNil() {
			out = append(out, "null,"...)
			continue
		}
		if place, isGiven := places[node.Pointer()]; isGiven {
			out = fmt.Appendf(out, `{"$given":%d,"val":%d}`, place, node.Elem().Field(fields[0]).Int())
		} else if number, seen := numbers[node.Pointer()]; seen {
			out = fmt.Appendf(out, `{"$node":%d}`, number)
		} else {
			number = len(numbers)
			numbers[node.Pointer()] = number
			out = write(out, node.Elem().Field(fields[0]), "int")
			for _, link := range fields[1:] {
				target := node.Elem().Field(link)
				if target.Kind() == reflect.Slice {
					for i := 0; i < target.Len(); i++ {
						nodes = append(nodes, target.Index(i))
					}
					target = reflect.Zero(root.Type())
				}
				nodes = append(nodes, target)
			}
		}
		end, out = len(out), append(out, ',')
	}
	return append(out[:end], ']')
}
