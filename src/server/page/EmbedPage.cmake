# cmake -DPAGE=folder -DMODEL=file -DLARGE_MODEL=file -DOUTPUT=file.c -P EmbedPage.cmake
# writes page.h's table.
# OUTPUT holds each file's hash, so it changes, and is compiled again, only when the page does.
cmake_minimum_required(VERSION 3.25)
set(blobs "")
set(entries "")
file(SHA256 "${MODEL}" model_hash)
file(SHA256 "${LARGE_MODEL}" large_model_hash)

# Sets `bytes` to the pointer and the length of a file, as C.
function(embed path)
  file(SIZE "${path}" length)
  file(SHA256 "${path}" hash)
  string(SUBSTRING "${hash}" 0 20 hash)
  set(bytes "{page_${hash}, ${length}}")
  set(model_size 0)
  if(model_hash MATCHES "^${hash}")
    set(bytes "{NULL, 0}")
    set(model_size 9)
  elseif(large_model_hash MATCHES "^${hash}")
    set(bytes "{NULL, 0}")
    set(model_size 19)
  elseif(NOT blobs MATCHES "page_${hash}")
    string(APPEND blobs
      "extern const char page_${hash}[];\n"
      "__asm__(\".pushsection .rodata\\npage_${hash}: .incbin \\\"${path}\\\"\\n.popsection\");\n")
  endif()
  return(PROPAGATE blobs bytes hash model_size)
endfunction()

file(GLOB_RECURSE names RELATIVE "${PAGE}" "${PAGE}/*")
list(FILTER names EXCLUDE REGEX "\\.gz$|(^|/)\\.")
foreach(name IN LISTS names)
  set(bytes "{NULL, 0}")
  if(EXISTS "${PAGE}/${name}.gz")
    embed("${PAGE}/${name}.gz")
  endif()
  set(gzipped "${bytes}")
  embed("${PAGE}/${name}")
  string(APPEND entries "    {\"${name}\", \"${hash}\", ${bytes}, ${gzipped}, ${model_size}},\n")
endforeach()

file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
/* Written by EmbedPage.cmake. */
#include "server/page/page.h"

@blobs@
const PageFile PAGE_FILES[] = {
@entries@    {NULL},
};
]])
