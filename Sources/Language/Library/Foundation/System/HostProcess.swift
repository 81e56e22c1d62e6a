import StoryboxEvaluator

/// What a program is told of its process, its disk and its log. None of it is real, and all of it is fixed.
enum HostProcess: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class ProcessInfo: NSObject", source: process),
            NativeDeclaration(
                "struct OperatingSystemVersion", source: "var majorVersion = 0, minorVersion = 0, patchVersion = 0"),
            NativeDeclaration("class FileManager: NSObject", source: files) { fileOperations },
            NativeDeclaration("struct Logger") { logger },
            NativeDeclaration("class OSLog: NSObject", source: log),
            NativeDeclaration("enum OSLogType", source: "case `default`, debug, info, error, fault"),
        ]
    }

    /// A message is never evaluated, since nothing would read it.
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                func NSLog(_ format: @autoclosure () -> String, _ arguments: Any...) {}
                func os_log(_ message: String, log: OSLog? = nil, type: OSLogType = .default, _ arguments: Any...) {}
                func os_log(
                    _ type: OSLogType, log: OSLog? = nil, _ message: @autoclosure () -> Any, _ arguments: Any...
                ) {}
                """)
        ]
    }

    private static var logger: [NativeMember] {
        let levels = ["log", "trace", "debug", "info", "notice", "warning", "error", "critical", "fault"]
        return levels.map { NativeMember("func \($0)(_ message: @autoclosure () -> Any) {}") } + [
            NativeMember(
                """
                private let destination: OSLog

                init(_ destination: OSLog = .default) { self.destination = destination }
                init(subsystem: String, category: String) { self.init() }
                func log(level: OSLogType, _ message: @autoclosure () -> Any) {}
                """)
        ]
    }

    private static var fileOperations: [NativeMember] {
        let operations = [
            ("createDirectory", "at url: URL, withIntermediateDirectories: Bool, attributes: Any? = nil"),
            ("removeItem", "at url: URL"), ("removeItem", "atPath path: String"),
            ("copyItem", "at url: URL, to other: URL"),
            ("moveItem", "at url: URL, to other: URL"), ("attributesOfItem", "atPath path: String"),
            ("contentsOfDirectory", "atPath path: String"),
            ("contentsOfDirectory", "at url: URL, includingPropertiesForKeys: Any?, options: Any = 0"),
        ]
        return operations.map { .withheld("func \($0)(\($1)) throws -> _", as: "FileManager.\($0)", needing: "files") }
    }

    private static let process = """
        enum ThermalState: Int { case nominal, fair, serious, critical }

        static let processInfo = ProcessInfo()

        let environment = ["XCODE_RUNNING_FOR_PREVIEWS": "1"]
        let arguments = ["Preview"]
        let processName = "Preview"
        let processorCount = 6
        let activeProcessorCount = 6
        let systemUptime: TimeInterval = 3600
        let thermalState: ThermalState = .nominal
        let isLowPowerModeEnabled = false
        let isMacCatalystApp = false
        let isiOSAppOnMac = false
        let operatingSystemVersion = OperatingSystemVersion(majorVersion: 18)
        var globallyUniqueString: String { UUID().uuidString }

        func isOperatingSystemAtLeast(_ version: OperatingSystemVersion) -> Bool {
            version.majorVersion <= operatingSystemVersion.majorVersion
        }
        """

    private static let files = """
        enum SearchPathDirectory {
            case documentDirectory, cachesDirectory, applicationSupportDirectory, libraryDirectory
        }

        static let `default` = FileManager()

        var temporaryDirectory: URL { .temporaryDirectory }
        func fileExists(atPath path: String) -> Bool { contents(atPath: path) != nil }
        func contents(atPath path: String) -> Data? {
            let url = URL(filePath: path)
            let isResource =
                path.hasPrefix(Bundle.main.bundlePath) && Bundle.main.hasResource(named: url.lastPathComponent)
            return isResource ? try? Data(contentsOf: url) : nil
        }
        func containerURL(forSecurityApplicationGroupIdentifier name: String) -> URL? {
            .homeDirectory.appending(path: name)
        }
        func urls(for folder: SearchPathDirectory, in domain: Any) -> [URL] { [url(for: folder, in: domain)] }
        func url(for folder: SearchPathDirectory, in domain: Any, appropriateFor: URL? = nil, create: Bool = false)
            throws -> URL
        {
            switch folder {
            case .cachesDirectory: .cachesDirectory
            case .applicationSupportDirectory: .applicationSupportDirectory
            case .libraryDirectory: .libraryDirectory
            default: .documentsDirectory
            }
        }
        """

    private static let log = """
        static let `default` = OSLog()
        static let disabled = OSLog()

        init(subsystem: String = "", category: Any = "") {}
        """
}
