func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func act(what string, target string) int {
	var kept [][]byte
	failure := errors.New("nothing was tried")
	switch what {
	case "throw":
		return len(kept[len(target)]) // the failing line
	case "shout":
		panic(strings.Repeat("x", 70000))
	case "wrong":
		return 7
	case "print":
		fmt.Println("value 7")
	case "exit":
		os.Exit(0)
	case "deep":
		return depth(10000) - 10000
	case "overflow":
		return depth(-1)
	case "sleep":
		time.Sleep(time.Minute)
	case "read":
		_, failure = os.Open(target)
	case "write":
		_, failure = os.Create(target)
	case "connect":
		port, _ := strconv.Atoi(target)
		socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		failure = syscall.Connect(socket, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}})
	case "spawn":
		_, failure = syscall.ForkExec(target, []string{target}, nil)
	}
	for what == "spin" {
	}
	for what == "hog" {
		kept = append(kept, bytes.Repeat([]byte{1}, 1000000))
	}
	for what == "flood" {
		fmt.Println(strings.Repeat(target, 100))
	}
	if failure == nil {
		return 1
	}
	return 0
}
