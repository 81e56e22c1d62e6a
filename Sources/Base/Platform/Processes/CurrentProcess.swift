internal import Glibc
internal import StoryboxProcess

/// The process that this code runs in.
package enum CurrentProcess {
    /// A link to the running executable. Any process of this user can open it, and gets this very program even after
    /// the program's file has been replaced.
    package static var executableLink: String { "/proc/\(getpid())/exe" }

    /// Where the running executable's file is.
    package static var executablePath: String {
        let link = "/proc/self/exe"
        return Disk.resolvingLinks(link) ?? link
    }

    package static func exit(status: Int32) -> Never { Glibc.exit(status) }

    /// Exits without flushing output or running any clean-up, either of which could block.
    package static func exitImmediately(status: Int32) -> Never { _exit(status) }

    /// From here on, writing to a regular file fails and raises `Signal.fileTooLarge`. It cannot be undone.
    package static func forbidWritingFiles() { setLimitToZero(RLIMIT_FSIZE) }

    /// From here on, a crash leaves no core dump. It cannot be undone.
    package static func forbidCoreDumps() { setLimitToZero(RLIMIT_CORE) }

    /// From here on, the calling thread and those that it starts give way to other work. It cannot be undone.
    package static func lowerPriority() {
        let lowest: Int32 = 19
        setpriority(__priority_which_t(PRIO_PROCESS.rawValue), 0, lowest)
    }

    /// Makes the allocator hold on to freed memory, in place of handing it back to the system.
    /// - Parameters:
    ///   - total: How many free bytes the heap may keep.
    ///   - largestBlock: From this many bytes up, a block is not on the heap, and is handed back when it is freed.
    package static func keepFreedMemory(total: Int32, largestBlock: Int32) {
        mallopt(M_TRIM_THRESHOLD, total)
        mallopt(M_MMAP_THRESHOLD, largestBlock)
        // A thread's heap would otherwise grow a page at a time, with a system call for each.
        mallopt(M_TOP_PAD, largestBlock)
    }

    private static func setLimitToZero(_ resource: __rlimit_resource) {
        var limit = rlimit(rlim_cur: 0, rlim_max: 0)
        setrlimit(__rlimit_resource_t(resource.rawValue), &limit)
    }
}
