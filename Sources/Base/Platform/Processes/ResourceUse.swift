internal import Glibc
internal import StoryboxProcess

/// What the running code has used of the machine.
package enum ResourceUse {
    /// How many more bytes the calling code may put on its stack.
    package static var stackLeft: UInt { UInt(bitPattern: sb_stack_left()) }

    /// How long the calling thread has run. Waiting for a core does not count, so a busy machine does not change it.
    package static var threadTime: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }

    /// The bytes of memory that the calling thread has been given so far. What it has freed and reused counts once.
    package static var threadMemory: Int {
        // Swift's Glibc leaves out `RUSAGE_THREAD`.
        let callingThread: Int32 = 1
        var usage = rusage()
        getrusage(callingThread, &usage)
        return usage.ru_minflt * Int(getpagesize())
    }
}
