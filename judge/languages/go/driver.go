// Package judgedriver is the Go driver. As its own package, it shares no name with a submission.
package judgedriver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

var (
	requests = bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	replies  = os.NewFile(4, "replies")
)

// This runs before the submission's own initialisers, so that they count as loading.
func init() {
	debug.SetMaxStack(16 << 20)
	send("ready", []byte("null"))
	receive()
}

// Serve answers each request by calling function. Only frames in file are reported.
func Serve(file string, function interface{}) {
	send("loaded", []byte("null"))
	for {
		answer(file, reflect.ValueOf(function), receive())
	}
}

func answer(file string, function reflect.Value, request []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			report, _ := json.Marshal(map[string]interface{}{
				"kind": "runtime", "message": fmt.Sprintf("panic: %.1000s", fmt.Sprint(cause)), "frames": frames(file),
			})
			send("error", report)
		}
	}()
	arguments := make([]reflect.Value, function.Type().NumIn())
	for i := range arguments {
		arguments[i], request = read(function.Type().In(i), request[1:])
	}
	send("value", write(nil, function.Call(arguments)[0]))
}

func frames(file string) [][]interface{} {
	counters := make([]uintptr, 50)
	calls := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	found := [][]interface{}{}
	for more := true; more; {
		var call runtime.Frame
		if call, more = calls.Next(); strings.HasSuffix(call.File, file) {
			found = append([][]interface{}{{call.Line, strings.TrimPrefix(call.Function, "main.")}}, found...)
		}
	}
	return found
}

// read is needed because encoding/json takes []byte for base64.
func read(kind reflect.Type, text []byte) (reflect.Value, []byte) {
	value := reflect.New(kind).Elem()
	if kind.Kind() == reflect.Slice {
		value = reflect.MakeSlice(kind, 0, 0)
		for text = text[1:]; text[0] != ']'; {
			if text[0] == ',' {
				text = text[1:]
			}
			var item reflect.Value
			item, text = read(kind.Elem(), text)
			value = reflect.Append(value, item)
		}
		// No spare capacity, so that slicing past the end fails as it should.
		return value.Slice3(0, value.Len(), value.Len()), text[1:]
	}
	end := tokenEnd(text)
	if kind.Kind() != reflect.Uint8 {
		json.Unmarshal(text[:end], value.Addr().Interface())
	} else if character := string(text[1:2]); character != `\` {
		value.SetUint(uint64(text[1]))
	} else {
		json.Unmarshal(text[:end], &character)
		value.SetUint(uint64(character[0]))
	}
	return value, text[end:]
}

func tokenEnd(text []byte) int {
	quoted := false
	for i := 0; ; i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '"':
			quoted = !quoted
		case !quoted && (text[i] == ',' || text[i] == ']'):
			return i
		}
	}
}

func write(out []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.Invalid:
		return append(out, "null"...)
	case reflect.Interface:
		return write(out, value.Elem())
	case reflect.Slice, reflect.Array:
		out = append(out, '[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				out = append(out, ',')
			}
			out = write(out, value.Index(i))
		}
		return append(out, ']')
	case reflect.Uint8:
		character := byte(value.Uint())
		if character < ' ' || character > '~' || character == '"' || character == '\\' {
			return fmt.Appendf(out, `"\u%04x"`, character)
		}
		return append(out, '"', character, '"')
	case reflect.Float32, reflect.Float64:
		if math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0) {
			return append(out, "NaN"...)
		}
		return strconv.AppendFloat(out, value.Float(), 'e', -1, 64)
	}
	text, failure := json.Marshal(value.Interface())
	if failure != nil {
		text, _ = json.Marshal(map[string]string{"$type": value.Type().String()})
	}
	return append(out, text...)
}

func receive() []byte {
	line, failure := requests.ReadBytes('\n')
	if failure != nil {
		os.Exit(0)
	}
	return line
}

func send(tag string, text []byte) {
	replies.Write(append(append([]byte(tag+" "), text...), '\n'))
}
