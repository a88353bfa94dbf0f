package dev.seedkit.release.archive;

import dev.seedkit.core.failure.Failure;
import dev.seedkit.release.archive.Member.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The rules that keep an archive's entries inside its folder. Packing and unpacking share them. */
final class Layout {
    private static final int LONGEST_PATH = 4096;
    private static final long ALL_PATHS_LENGTH = 48 << 20;
    private static final char UNDECODABLE = 0xfffd;

    private final Limits limits;
    private final Map<String, Kind> kinds = new HashMap<>(Map.of("", Kind.FOLDER));
    private final Set<String> impliedFolders = new HashSet<>();
    private final List<Member> symlinks = new ArrayList<>();
    private long unpackedBytes;
    private long pathsLength;

    Layout(Limits limits) {
        this.limits = limits;
    }

    /** A name without {@code .} parts or spare slashes; empty for the folder itself. */
    static String clean(String name) {
        checkRelative(name, name, "its name");
        String parts = "/" + name + "/";
        if (!parts.contains("/.") && !parts.contains("//")) {
            return name;
        }
        StringJoiner path = new StringJoiner("/");
        for (String part : name.split("/")) {
            if (part.equals("..")) {
                throw unsafe(name, "its name contains ..");
            }
            if (!part.isEmpty() && !part.equals(".")) {
                path.add(part);
            }
        }
        return path.toString();
    }

    /** Admits a member with a clean path. Returns the folders above it that were not seen before, outermost first. */
    List<String> add(Member member) {
        String path = member.path();
        List<String> newFolders = new ArrayList<>();
        String folder = parent(path);
        for (; !kinds.containsKey(folder); folder = parent(folder)) {
            newFolders.addFirst(folder);
        }
        if (kinds.get(folder) != Kind.FOLDER) {
            throw unsafe(path, "it lies below " + folder + ", which is a link or a file");
        }
        if (member.kind() == Kind.HARD_LINK && !isFile(member.target())) {
            throw unsafe(path, "it is a hard link to " + member.target() + ", which is not an earlier file");
        }
        if (member.kind() == Kind.SYMLINK) {
            checkRelative(path, member.target(), "its link target");
            symlinks.add(member);
        }
        boolean declaresImpliedFolder = member.kind() == Kind.FOLDER && impliedFolders.remove(path);
        if (kinds.put(path, member.kind()) != null && !declaresImpliedFolder) {
            throw duplicate(path);
        }
        for (String implied : newFolders) {
            kinds.put(implied, Kind.FOLDER);
            impliedFolders.add(implied);
            pathsLength += implied.length();
        }
        count(member);
        return newFolders;
    }

    /** All symbolic links, once none can lead outside. Call it after the last member. */
    List<Member> checkedSymlinks() {
        for (Member link : symlinks) {
            if (link.target().isEmpty()) {
                throw unsafe(link.path(), "its link target is empty");
            }
            String place = parent(link.path());
            for (String part : link.target().split("/")) {
                if (part.equals("..")) {
                    // Only a real folder's parent is known: after another link, .. could lead anywhere.
                    if (place.isEmpty() || kinds.get(place) != Kind.FOLDER) {
                        throw unsafe(link.path(), "it links to " + link.target() + ", outside the archive");
                    }
                    place = parent(place);
                } else if (!part.isEmpty() && !part.equals(".")) {
                    place = place.isEmpty() ? part : place + "/" + part;
                }
            }
        }
        return symlinks;
    }

    static Failure duplicate(String path) {
        return unsafe(path, "another entry has the same name");
    }

    static Failure special(String path) {
        return unsafe(path, "it is a device, pipe or socket");
    }

    static Failure unsafe(String path, String reason) {
        return Failure.failed("unsafe-entry", printable("refused the archive entry " + path + ": " + reason))
                .next("rename or remove that entry where the archive is made");
    }

    /** Text from an archive, without the characters that could drive a terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private boolean isFile(String path) {
        return kinds.get(path) == Kind.FILE || kinds.get(path) == Kind.HARD_LINK;
    }

    private void count(Member member) {
        limits.checkUnpacked(member.size());
        unpackedBytes += member.size();
        limits.checkUnpacked(unpackedBytes);
        limits.checkEntries(kinds.size() - 1);
        pathsLength += member.path().length() + member.target().length();
        if (pathsLength > ALL_PATHS_LENGTH) {
            throw Limits.exceeded("the archive's names add up to more than 48 MiB");
        }
    }

    private static void checkRelative(String entry, String name, String subject) {
        if (name.length() > LONGEST_PATH) {
            String start = entry.substring(0, Math.min(entry.length(), 100));
            throw unsafe(start, subject + " is longer than " + LONGEST_PATH + " characters");
        }
        if (name.startsWith("/")) {
            throw unsafe(entry, subject + " is absolute");
        }
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == '\\') {
                throw unsafe(entry, subject + " contains a backslash");
            }
            if (c == ':' && (i == 1 || (i > 1 && name.charAt(i - 2) == '/'))) {
                throw unsafe(entry, subject + " contains a drive letter");
            }
            if (Character.isISOControl(c) || c == UNDECODABLE) {
                throw unsafe(entry, subject + " is not printable UTF-8");
            }
        }
    }

    private static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
