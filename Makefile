# Everything here needs only Go and make.

SITE ?= dist/site
export CGO_ENABLED = 0

wasm        := GOOS=js GOARCH=wasm
staticcheck := dist/tools/staticcheck

.PHONY: run host desktop site dist test test-long test-all bench soak kills gallery lint

# Builds the site and serves it on loopback. PORT=9000 picks the port.
run: site
	go run ./cmd/brink serve $(if $(PORT),--port $(PORT)) "$(SITE)"

# Builds the site and serves it with a referee for friends. ARGS='--listen :8080' passes flags.
host: site
	go run ./cmd/brink host $(ARGS) "$(SITE)"

# Opens the native window. ARGS='--scenario cuba' passes flags.
desktop:
	go run ./cmd/brinkmanship $(ARGS)

site:
	go run ./cmd/release site "$(SITE)"

# Builds the archives and their checksums. ONLY='site linux-amd64' picks some.
dist:
	go run ./cmd/release archives dist $(ONLY)

# test leaves out the tests whose names start with TestLong_, test-long runs those alone, and test-all runs both.
# Tests that need a missing program are skipped, and listed at the end.
# BRINKMANSHIP_NO_SKIP=1 makes them fail instead. The cache is off because it
# cannot see what the browser tests build. The tests make much garbage, so it is collected seldom.
test: chosen := -skip '^TestLong_'
test-long: chosen := -run '^TestLong_'
test test-long test-all:
	GOGC=800 go test -count=1 -vet=off -timeout 60m $(chosen) ./...
	@go run ./engine/testkit/need/report

# Measures everything in the bench packages against its budget, one thing at a time. It wants a
# quiet machine. ONLY='Size|Start' picks tests by name.
bench:
	BRINKMANSHIP_NO_SKIP=1 go test -tags bench -count=1 -p 1 -timeout 0 -v -run '$(ONLY)' ./game/bench ./game/thinker/bench ./cmd/brink/bench ./cmd/brinkmanship/bench

# Plays GAMES random games of every scenario through the conformance checks.
GAMES ?= 1000
soak:
	go test -count=1 -timeout 0 -v -run '^TestSoak$$' ./game -soak $(GAMES)

# Kills the desktop program 100 times while it saves.
kills:
	BRINKMANSHIP_NO_SKIP=1 go test -count=1 -timeout 0 -v -run '^TestKilling' ./cmd/brinkmanship/e2e -kills 100

# Photographs every screen of every game into GALLERY, with an index.html.
# ONLY='(phone|tablet)/midnight' picks devices and games, as a pattern for go test's -run.
GALLERY ?= dist/gallery
gallery:
	go test -count=1 -timeout 0 -run '^TestGallery$$/$(ONLY)' ./cmd/brinkmanship/e2e -gallery "$(abspath $(GALLERY))"

lint: $(staticcheck)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "Run gofmt -w on:" $$unformatted >&2; exit 1; }
	go vet -tags bench ./...
	$(wasm) go vet ./...
	$(staticcheck) -tags bench ./...
	$(wasm) $(staticcheck) ./...

$(staticcheck):
	GOBIN="$(CURDIR)/$(@D)" go install honnef.co/go/tools/cmd/staticcheck@v0.8.2
