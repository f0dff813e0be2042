"""Runs `tagsift extract` over a list of web archives, and writes Parquet.

OUTPUT/table=pages has a row for each page, OUTPUT/table=errors one for each fault, and
OUTPUT/table=counts one for each archive.
"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from pyspark import SparkFiles
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

PAGE = """
    file STRING, url STRING, status INT, fetchedAt STRING, recordId STRING, truncated BOOLEAN,
    title STRING, description STRING, siteName STRING, language STRING,
    canonical STRING, image STRING, authors ARRAY<STRING>, published STRING, modified STRING,
    feeds ARRAY<STRING>, openGraph MAP<STRING, ARRAY<STRING>>, jsonLd STRING, content STRING,
    notices ARRAY<STRUCT<code: STRING, message: STRING>>
"""
ROW = "archive STRING, table STRING, json STRING, error STRING, counts STRING"

# They are made here, since how often Spark tries a task depends on the master: `local[N]` tries
# once, and then gives up on the whole job.
ATTEMPTS = 3

Row = tuple[str, str, str | None, str | None, str | None]


def run(fetch: list[str], node: str, pages: IO[bytes], log: IO[bytes]) -> str | None:
    """Streams one archive through the command. Says what failed, if another attempt may help."""
    main = Path(SparkFiles.get("tagsift"), "main.js")
    command = [node, str(main), "extract", "--filename", "--jobs", "1"]
    with (
        subprocess.Popen(fetch, stdout=subprocess.PIPE, stderr=log) as source,
        subprocess.Popen(command, stdin=source.stdout, stdout=pages, stderr=log) as cli,
    ):
        assert source.stdout
        source.stdout.close()
    # Exit code 2 is for faults in the archive, which another attempt would only find again.
    if source.returncode == 0 and cli.returncode in (0, 2):
        return None
    return f"{fetch[0]} exited with {source.returncode}, and tagsift with {cli.returncode}"


def extract(archive: str, fetch: str, node: str) -> Iterator[Row]:
    """The rows of one archive. They wait on disk, so that an attempt which fails leaves none."""
    for attempt in range(1, ATTEMPTS + 1):
        with tempfile.TemporaryFile() as pages, tempfile.TemporaryFile() as log:
            failure = run([*shlex.split(fetch), archive], node, pages, log)
            if failure is None or attempt == ATTEMPTS:
                yield from read_rows(archive, pages, log)
                break
        time.sleep(attempt)
    if failure is not None:
        yield archive, "errors", None, failure, None


def read_rows(archive: str, pages: IO[bytes], log: IO[bytes]) -> Iterator[Row]:
    pages.seek(0)
    for line in pages:
        # The command takes anything but an archive for one page.
        if line.startswith(b'{"file":"<stdin>"'):
            yield archive, "errors", None, "this is not a web archive", None
        # A command that dies may leave half a line.
        elif line.endswith(b"\n"):
            yield archive, "pages", line.decode(), None, None
    log.seek(0)
    for message in log.read().decode(errors="replace").splitlines():
        if message.startswith("Read "):
            yield archive, "counts", None, None, message
        elif not message.startswith("tagsift: warning:"):
            yield archive, "errors", None, message.removeprefix("tagsift: <stdin>: "), None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="a file with one archive on each line")
    parser.add_argument("output", help="a folder or a URL that does not exist yet")
    parser.add_argument("--cli", type=Path, default=Path("dist"), help="the bundled command")
    parser.add_argument("--node", default="node", help="Node, on the executors")
    parser.add_argument("--fetch", default="cat", help="a command that prints an archive")
    args = parser.parse_args()
    if not (args.cli / "main.js").is_file():
        parser.error(f"there is no main.js in {args.cli}: make it with `npm run bundle`")
    lines = args.list.read_text(encoding="utf-8-sig").splitlines()
    archives = sorted({line.strip() for line in lines} - {""})
    if not archives:
        parser.error(f"{args.list} names no archive")

    spark = SparkSession.builder.appName("tagsift extract").getOrCreate()
    with tempfile.TemporaryDirectory() as scratch:
        bundle = shutil.make_archive(str(Path(scratch, "tagsift")), "zip", args.cli)
        spark.sparkContext.addArchive(f"{bundle}#tagsift")
        tasks = spark.sparkContext.parallelize(archives, len(archives))
        results = tasks.flatMap(lambda archive: extract(archive, args.fetch, args.node))
        (
            spark.createDataFrame(results, ROW)
            .withColumn("page", sql.from_json("json", PAGE))
            .select("archive", "page.*", "error", "counts", "table")
            # A record's URL may be too malformed to serve as the page's.
            .withColumn("url", sql.coalesce("url", "file"))
            .drop("file")
            .write.partitionBy("table")
            .parquet(args.output)
        )
    spark.stop()


if __name__ == "__main__":
    main()
