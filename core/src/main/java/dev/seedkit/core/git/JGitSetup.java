package dev.seedkit.core.git;

import java.io.File;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.internal.util.CleanupService;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.WindowCacheConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/** Makes JGit read the settings that git reads, start no process for that, and keep none of its own. */
final class JGitSetup extends SystemReader.Delegate {
    private static boolean installed;

    private JGitSetup() {
        super(SystemReader.getInstance());
    }

    static synchronized void install() {
        if (installed) {
            return;
        }
        installed = true;
        // Without this, JGit adds a shutdown hook for unfinished writes, and loads all its messages for it: most of the
        // time that opening a repository takes. Seedkit writes to none.
        var _ = new CleanupService();
        SystemReader.setInstance(new JGitSetup());
        String home = System.getenv("HOME");
        if (home != null && !home.isEmpty()) {
            // Java takes the home folder from the account, git from the variable.
            FS.DETECTED.setUserHome(new File(home));
        }
        WindowCacheConfig packs = new WindowCacheConfig();
        packs.setExposeStatsViaJmx(false);
        packs.setPackedGitWindowSize(64 * WindowCacheConfig.KB);
        packs.setStreamFileThreshold(4 * WindowCacheConfig.MB);
        packs.install();
    }

    /** JGit takes a repository without a config file for a new one. Git reads its refs from files. */
    @Override
    public @Nullable String getenv(String variable) {
        return variable.equals("GIT_DEFAULT_REF_FORMAT") ? "files" : super.getenv(variable);
    }

    @Override
    public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
        return new Settings(parent, null, fs);
    }

    @Override
    public FileBasedConfig openSystemConfig(@Nullable Config parent, FS fs) {
        if (getenv("GIT_CONFIG_NOSYSTEM") != null) {
            return new Settings(parent, null, fs);
        }
        String named = getenv("GIT_CONFIG_SYSTEM");
        if (named != null) {
            return new Settings(parent, new File(named), fs);
        }
        // Git for Windows turns autocrlf on in a file that only git itself can locate.
        return new Settings(parent, isWindows() ? fs.getGitSystemConfig() : new File("/etc/gitconfig"), fs);
    }

    @Override
    public FileBasedConfig openUserConfig(@Nullable Config parent, FS fs) {
        String named = getenv("GIT_CONFIG_GLOBAL");
        if (named != null) {
            return new Settings(parent, new File(named), fs);
        }
        var folder = getXdgConfigDirectory(fs);
        Config below = new Settings(
                parent, folder == null ? null : folder.resolve("git/config").toFile(), fs);
        return new Settings(below, new File(fs.userHome(), ".gitconfig"), fs);
    }

    /** A file of settings, read once if it can be read. */
    private static final class Settings extends FileBasedConfig {
        private volatile boolean loaded;

        Settings(@Nullable Config parent, @Nullable File file, FS fs) {
            super(parent, file, fs);
            loaded = file == null || !file.isFile() || !file.canRead();
        }

        @Override
        public boolean isOutdated() {
            return !loaded;
        }

        @Override
        public void load() throws IOException, ConfigInvalidException {
            super.load();
            loaded = true;
        }

        /**
         * Without an answer here, JGit times the file system for seconds with files that it writes into the repository,
         * and saves the result in the home folder. The coarsest resolution is safe on all of them.
         */
        @Override
        public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
            return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)
                            && name.equals(ConfigConstants.CONFIG_KEY_TIMESTAMP_RESOLUTION)
                    ? unit.convert(FS.FileStoreAttributes.FALLBACK_TIMESTAMP_RESOLUTION)
                    : super.getTimeUnit(section, subsection, name, fallback, unit);
        }
    }
}
