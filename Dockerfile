FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The release command also gathers the licences.
RUN go run ./cmd/internal/release -out /out "linux/$(go env GOARCH)" \
 && mkdir -p /image/app /image/data \
 && tar -xzf /out/*.tar.gz -C /image/app --strip-components=1

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/app /app
COPY --from=build --chown=65532:65532 /image/data /data
USER 65532:65532
# The demo keeps its database in a temporary folder.
ENV PATH=/app TMPDIR=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["quartobot"]
