# The image for CI jobs: lore, with git, and Go for the rules that need types.
#
#   docker build --build-arg VERSION=1.0.0 -t lore .
ARG GO_IMAGE=golang:1.26

FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=devel
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /lore ./cmd/lore

FROM $GO_IMAGE
COPY --from=build /lore /usr/local/bin/lore
# A runner mounts a clone that belongs to another user, which git would refuse.
RUN git config --system --add safe.directory '*'
# No entry point: CI runners start a shell.
CMD ["lore", "--help"]
