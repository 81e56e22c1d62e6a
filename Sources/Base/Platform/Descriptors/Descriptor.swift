internal import Glibc

/// An open file, pipe or socket, which closes with its last owner. Apart from the three standard ones, no child
/// process inherits it.
package final class Descriptor: Sendable {
    package static let standardInput: Descriptor = Descriptor(standard: STDIN_FILENO)
    package static let standardOutput: Descriptor = Descriptor(standard: STDOUT_FILENO)
    package static let standardError: Descriptor = Descriptor(standard: STDERR_FILENO)

    /// For a C library that takes a descriptor. It is valid only while this object lives.
    package let number: Int32

    /// Takes over what a system call has just returned, and throws that call's error if it failed.
    init(owning number: Int32) throws(SystemError) {
        guard number >= 0 else { throw .latest }
        self.number = number
        _ = fcntl(number, F_SETFD, FD_CLOEXEC)
    }

    private init(standard number: Int32) {
        self.number = number
    }

    deinit {
        close(number)
    }

    /// Some of what has arrived, which may be nothing. The result is nil once the other end has closed.
    package func read(atMost limit: Int = 1 << 16) -> [UInt8]? {
        var isOpen = false
        let bytes = [UInt8](unsafeUninitializedCapacity: limit) { buffer, filled in
            let count = Glibc.read(number, buffer.baseAddress, limit)
            isOpen = count > 0 || (count < 0 && SystemError.latest.isTemporary)
            filled = max(0, count)
        }
        return isOpen ? bytes : nil
    }

    /// Writes the whole text, waiting for room if it has to. It is for descriptors that block.
    package func writeAll(_ text: String) throws(SystemError) { try writeAll(Array(text.utf8)) }

    package func writeAll(_ bytes: [UInt8]) throws(SystemError) {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { write(number, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { throw .latest }
            rest = rest.dropFirst(max(0, count))
        }
    }

    /// From here on, reading and writing return at once.
    package func stopBlocking() { _ = fcntl(number, F_SETFL, O_NONBLOCK) }
}
