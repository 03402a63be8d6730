# The server, and every other command, from the Debian package. See docs/installing.md.
FROM debian:12 AS build
WORKDIR /nefes
COPY . .
RUN scripts/package

FROM debian:12-slim
COPY --from=build /nefes/build/nefes_*.deb /tmp/
RUN apt-get update -qq \
    && apt-get install -y -qq --no-install-recommends /tmp/nefes_*.deb \
    && rm -rf /tmp/nefes_*.deb /var/lib/apt/lists/* \
    && useradd --system nefes \
    && install -d -m 700 -o nefes /var/lib/nefes
USER nefes
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/nefes
EXPOSE 8080
ENTRYPOINT ["nefes"]
CMD ["serve", "--host", "0.0.0.0"]
