// Package judgedriver is the Go driver. As its own package, it shares no name with a submission.
// Arguments: the in-place parameter, then each name:returns:types.
package judgedriver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

var (
	requests = bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	replies  = os.NewFile(4, "replies")
	calls    [][]string
	inPlace  int
	elapsed  time.Duration
)

// This runs before the submission's own initialisers, so that they count as loading.
func init() {
	debug.SetMaxStack(4 << 20)
	if os.Getenv("JUDGE_DEEP") != "" {
		debug.SetMaxStack(128 << 20)
	}
	inPlace, _ = strconv.Atoi(os.Args[1])
	for _, call := range os.Args[2:] {
		calls = append(calls, strings.Split(strings.ReplaceAll(call, "=", ""), ":"))
	}
	tellsGiven = strings.Contains(os.Args[2], "=")
	send("ready", []byte("null"))
	receive()
}

var started = time.Now()

// Now gives the seconds since the start, for the alarms of a debugging build.
func Now() float64 { return time.Since(started).Seconds() }

// Serve answers each request. Only frames in file and its helpers are reported. The targets are the function, or a
// constructor and its methods. They are fetched for each case, so that a receiver is always new.
func Serve(file string, targets func() []interface{}) {
	for i, target := range targets() {
		if !fitsCall(reflect.TypeOf(target), calls[i], i > 0) {
			fault := "has the wrong signature"
			if len(calls) > 1 {
				fault = "lacks a fitting " + calls[i][0]
			}
			sendError("entry", fault, nil)
			return
		}
	}
	send("loaded", []byte("null"))
	for {
		if request := receive(); len(request) == 1 {
			send("value", strconv.AppendInt(nil, elapsed.Nanoseconds(), 10))
		} else {
			answer(file, targets(), &reader{request})
		}
	}
}

func fitsCall(function reflect.Type, call []string, hasReceiver bool) bool {
	types, first := call[2:], 0
	if hasReceiver {
		first = 1
	}
	if function.Kind() != reflect.Func || function.NumIn() != first+len(types) || (call[1] != "void" && function.NumOut() != 1) {
		return false
	}
	for i, kind := range types {
		if !fits(function.In(first+i), kind) {
			return false
		}
	}
	return true
}

func answer(file string, targets []interface{}, request *reader) {
	defer func() {
		if cause := recover(); cause != nil {
			sendError("runtime", fmt.Sprintf("panic: %.1000s", fmt.Sprint(cause)), frames(file))
		}
	}()
	elapsed, given = 0, nil
	if len(calls) == 1 {
		send("value", callFunction(targets[0], request))
	} else {
		send("value", callMethods(targets, request))
	}
}

func callFunction(function interface{}, request *reader) []byte {
	arguments, returned := invoke(function, nil, calls[0], request)
	if inPlace < 0 {
		return write(nil, returned, calls[0][1])
	}
	if calls[0][1] == "void" {
		return write(nil, arguments[inPlace], calls[0][inPlace+2])
	}
	out := append(write([]byte("["), returned, calls[0][1]), ',')
	return append(write(out, arguments[inPlace], calls[0][inPlace+2]), ']')
}

func callMethods(targets []interface{}, request *reader) []byte {
	request.rest = request.rest[len("[[0"):]
	_, object := invoke(targets[0], nil, calls[0], request)
	if object.Kind() != reflect.Pointer {
		pointer := reflect.New(object.Type())
		pointer.Elem().Set(object)
		object = pointer
	}
	out := []byte("[null")
	for request.hasItem() {
		request.hasItem()
		number, _ := strconv.Atoi(string(request.token()))
		_, returned := invoke(targets[number], []reflect.Value{object}, calls[number], request)
		out = write(append(out, ','), returned, calls[number][1])
	}
	return append(out, ']')
}

func invoke(target interface{}, arguments []reflect.Value, call []string, request *reader) ([]reflect.Value, reflect.Value) {
	function := reflect.ValueOf(target)
	for request.hasItem() {
		kind := call[len(call)-function.Type().NumIn()+len(arguments)]
		arguments = append(arguments, request.read(function.Type().In(len(arguments)), kind))
	}
	start := time.Now()
	returned := append(function.Call(arguments), reflect.Value{})
	elapsed += time.Since(start)
	return arguments, returned[0]
}

func frames(file string) [][]interface{} {
	counters := make([]uintptr, 50)
	calls := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	found := [][]interface{}{}
	for more := true; more; {
		var call runtime.Frame
		call, more = calls.Next()
		name := call.File[strings.LastIndex(call.File, "/")+1:]
		if name == file || strings.HasPrefix(name, "JudgeHelper") {
			frame := []interface{}{call.Line, strings.TrimPrefix(call.Function, "main."), strings.TrimPrefix(name, file)}
			found = append([][]interface{}{frame}, found...)
		}
	}
	return found
}

func receive() []byte {
	line, failure := requests.ReadBytes('\n')
	if failure != nil {
		os.Exit(0)
	}
	return line
}

func sendError(kind, message string, frames [][]interface{}) {
	report, _ := json.Marshal(map[string]interface{}{"kind": kind, "message": message, "frames": append([][]interface{}{}, frames...)})
	send("error", report)
}

func send(tag string, text []byte) {
	replies.Write(append(append([]byte(tag+" "), text...), '\n'))
}
