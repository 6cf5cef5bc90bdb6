#include "app/viewport/overlay_layer.h"

#include <QPainter>

#include <cstring>

namespace diorama {
namespace {

constexpr int kTileWidth = 32;
constexpr int kTileHeight = 16;

constexpr const char* kVertexShader = R"(#version 330 core
layout(location = 0) in vec2 place;
layout(location = 1) in vec4 color;
uniform vec2 size;
out vec2 at;
flat out vec4 fill;
void main()
{
    at = place / size;
    fill = color;
    gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
})";

constexpr const char* kFragmentShader = R"(#version 330 core
uniform sampler2D painted;
in vec2 at;
flat in vec4 fill;
out vec4 result;
void main()
{
    result = fill.a > 0.0 ? vec4(fill.rgb * fill.a, fill.a) : texture(painted, at);
})";

struct Vertex {
    float x, y;
    float r, g, b, a; ///< Clear takes the painted image.
};

void addQuad(std::vector<Vertex>& vertices, const QRect& rect, const QColor& color)
{
    for (const int corner : {0, 1, 2, 2, 1, 3})
        vertices.push_back({static_cast<float>(rect.x() + corner % 2 * rect.width()),
                            static_cast<float>(rect.y() + (corner >> 1) * rect.height()), color.redF(),
                            color.greenF(), color.blueF(), color.alphaF()});
}

bool isClear(const uchar* pixels, std::size_t bytes)
{
    return pixels[0] == 0 && std::memcmp(pixels, pixels + 1, bytes - 1) == 0;
}

} // namespace

OverlayLayer::OverlayLayer()
{
    initializeOpenGLFunctions();
    glGenTextures(1, &texture_);
    program_.addShaderFromSourceCode(QOpenGLShader::Vertex, kVertexShader);
    program_.addShaderFromSourceCode(QOpenGLShader::Fragment, kFragmentShader);
    program_.link();
    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    vertices_.create();
    vertices_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    vertices_.bind();
    program_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    program_.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, r), 4, sizeof(Vertex));
    program_.enableAttributeArray(0);
    program_.enableAttributeArray(1);
}

OverlayLayer::~OverlayLayer()
{
    if (QOpenGLContext::currentContext())
        glDeleteTextures(1, &texture_);
}

void OverlayLayer::draw(QSize pixels, double pixelRatio, std::span<const Fill> fills,
                        const std::function<void(QPainter&)>& paint)
{
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glBindSampler(0, 0);
    if (image_.size() != pixels) {
        image_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        image_.fill(0);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_BGRA,
                     GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    image_.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();

    std::vector<Vertex> vertices;
    for (const Fill& fill : fills)
        addQuad(vertices, fill.rect, fill.color);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image_.width());
    for (const QRect& run : paintedRuns()) {
        upload(run);
        addQuad(vertices, run, Qt::transparent);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    if (vertices.empty())
        return;

    glViewport(0, 0, pixels.width(), pixels.height());
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    program_.bind();
    program_.setUniformValue("size", QSizeF(pixels));
    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    vertices_.bind();
    vertices_.allocate(vertices.data(), static_cast<int>(vertices.size() * sizeof(Vertex)));
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

std::vector<QRect> OverlayLayer::paintedRuns() const
{
    std::vector<QRect> runs;
    const int width = image_.width();
    for (int top = 0; top < image_.height(); top += kTileHeight) {
        const int height = std::min(kTileHeight, image_.height() - top);
        if (isClear(image_.constScanLine(top), height * image_.bytesPerLine()))
            continue;
        for (int left = 0; left < width; left += kTileWidth) {
            const QRect tile(left, top, std::min(kTileWidth, width - left), height);
            int row = 0;
            while (row < height && isClear(image_.constScanLine(top + row) + left * 4, tile.width() * 4))
                ++row;
            if (row == height)
                continue;
            if (!runs.empty() && runs.back().top() == top && runs.back().right() + 1 == left)
                runs.back().setRight(tile.right());
            else
                runs.push_back(tile);
        }
    }
    return runs;
}

void OverlayLayer::upload(const QRect& run)
{
    glTexSubImage2D(GL_TEXTURE_2D, 0, run.x(), run.y(), run.width(), run.height(), GL_BGRA, GL_UNSIGNED_BYTE,
                    image_.constScanLine(run.y()) + run.x() * 4);
    for (int y = run.top(); y <= run.bottom(); ++y)
        std::memset(image_.scanLine(y) + run.x() * 4, 0, run.width() * 4);
}

} // namespace diorama
