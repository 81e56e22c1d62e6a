extension Bitmap {
    /// An SVG document that this program wrote, whose width and height are those of `size`.
    package init(svg: String, size: PixelSize) throws(GraphicsProblem) {
        try self.init(
            svg: Array(svg.utf8), width: Double(size.width), height: Double(size.height), size: size,
            flags: Librsvg.flagUnlimited)
    }

    /// A document of `width` by `height`, stretched to `size`. It is given no address, so it can refer to no file.
    init(svg: [UInt8], width: Double, height: Double, size: PixelSize, flags: UInt32 = 0) throws(GraphicsProblem) {
        let librsvg = try Librsvg.shared
        let glib = try GLib.shared
        let document = try glib.read(svg) { stream, error in
            librsvg.handleNewFromStreamSync(stream, nil, flags, nil, error)
        }
        defer { glib.objectUnref(document) }
        // CSS has this many pixels to the inch.
        librsvg.handleSetDPI(document, 96)
        try self.init(size: size) { cairo, context throws(GraphicsProblem) in
            cairo.scale(context, 1 / width, 1 / height)
            try glib.checked {
                librsvg.handleRenderDocument(document, context, [0, 0, width, height], $0) == 0 ? nil : ()
            }
        }
    }

    /// The first page, stretched to `size`.
    init(pdf: [UInt8], size: PixelSize) throws(GraphicsProblem) {
        let glib = try GLib.shared
        let poppler = try Poppler.shared
        let bytes = glib.bytesNew(pdf, pdf.count)
        defer { glib.bytesUnref(bytes) }
        let document = try glib.checked { poppler.documentNewFromBytes(bytes, nil, $0) }
        defer { glib.objectUnref(document) }
        guard let page = poppler.documentGetPage(document, 0) else { throw .damaged("it has no page") }
        defer { glib.objectUnref(page) }
        var width = 0.0
        var height = 0.0
        poppler.pageGetSize(page, &width, &height)
        try self.init(size: size) { cairo, context in
            cairo.scale(context, 1 / width, 1 / height)
            poppler.pageRender(page, context)
        }
    }

    /// A PNG or a JPEG file, stretched to `size`.
    init(photo: [UInt8], size: PixelSize) throws(GraphicsProblem) {
        let glib = try GLib.shared
        let pixbuf = try GdkPixbuf.shared
        let decoded = try glib.read(photo) { stream, error in
            pixbuf.newFromStreamAtScale(
                stream, Int32(clamping: size.width), Int32(clamping: size.height), 0, nil, error)
        }
        defer { glib.objectUnref(decoded) }
        // With four bytes to a pixel, the rows have no padding between them.
        guard let image = pixbuf.addAlpha(decoded, 0, 0, 0, 0) else { throw .tooManyPixels }
        defer { glib.objectUnref(image) }
        let found = PixelSize(width: Int(pixbuf.getWidth(image)), height: Int(pixbuf.getHeight(image)))
        let bytes = UnsafeRawPointer(pixbuf.getPixels(image))
        let pixels = (0..<found.width * found.height).map { index in
            let rgba = bytes.loadUnaligned(fromByteOffset: 4 * index, as: UInt32.self).bigEndian
            return Self.pixel(rgba >> 8, alpha: rgba & 0xFF)
        }
        self.init(size: found, pixels: pixels)
    }
}

extension GLib {
    /// The object that `decode` makes from a stream of these bytes.
    fileprivate func read(_ contents: [UInt8], decode: (_ stream: Object, ErrorSlot) -> Object?) throws(GraphicsProblem)
        -> Object
    {
        let bytes = bytesNew(contents, contents.count)
        defer { bytesUnref(bytes) }
        let stream = memoryInputStreamNewFromBytes(bytes)
        defer { objectUnref(stream) }
        return try checked { decode(stream, $0) }
    }
}
