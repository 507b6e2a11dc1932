# The image for CI jobs: a static lore with every language, git, and Go for the rules that need types.
#
#   docker build --build-arg VERSION=1.0.0 -t lore .
#
# It has the newest Go, which reads the code of every older one.
ARG GO_IMAGE=golang:1

FROM $GO_IMAGE AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=devel
ARG LORE_HOME=""
# The two tags keep out the parts of glibc that do not work in a static program.
RUN CGO_ENABLED=1 go build -trimpath -tags netgo,osusergo -o /lore \
    -ldflags "-s -w -linkmode=external -extldflags=-static -X main.version=$VERSION -X main.home=$LORE_HOME" ./cmd/lore

FROM $GO_IMAGE
COPY --from=build /lore /usr/local/bin/lore
# A runner mounts a clone that belongs to another user, which git would refuse.
RUN git config --system --add safe.directory '*'
# No entry point: CI runners start a shell.
CMD ["lore", "--help"]
