# Compiles standard packages and the driver here. Arguments: Go's tool folder, then the packages.
set -e
tools=$1 && shift
export GOCACHE="$PWD/cache" GOPATH="$PWD/path" GOTMPDIR="$PWD" CGO_ENABLED=0 GO111MODULE=off
"$GOROOT/bin/go" list -export -deps -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' "$@" >importcfg
printf '%s\n' "packagefile judgedriver=$PWD/driver.a" >>importcfg
"$tools/compile" -p=judgedriver -importcfg=importcfg -pack -o driver.a driver.go values.go
