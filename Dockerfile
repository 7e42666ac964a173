FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release

FROM debian:bookworm-slim
RUN install -d -m 700 -o 10001 -g 10001 /data
COPY --from=build /source/target/release/nimbot /usr/local/bin/
USER 10001:10001
# An empty DATABASE_URL falls back to /data/nimbot/nimbot.db.
ENV HOME=/data XDG_DATA_HOME=/data
VOLUME /data
ENTRYPOINT ["nimbot"]
