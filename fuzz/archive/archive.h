/* Zip archives, by way of libzip. */
#pragma once

#include "fuzz/support/error.h"
#include "fuzz/support/text.h"

/* Writes the files below `folder` to a new archive. The same files give the same bytes. */
bool archive_pack(const char *folder, const char *path, Error *error);

/* How many more files and bytes may be unpacked. */
typedef struct {
    long files, bytes;
} Room;

/* Writes the archive's files below `folder`, and takes them from `room`. It writes nothing
 * elsewhere, and makes no link. For each entry that it leaves out, `refused` gets the name and then
 * the reason. It fails with the source's fault if the archive is unreadable or does not fit the
 * room. */
bool archive_unpack(const char *path, const char *folder, Room *room, Strings *refused,
                    Error *error);
