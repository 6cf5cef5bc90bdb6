#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace diorama {

/// A value kept out of line and copied on write. It is one pointer wide, compares by value, and reads as
/// `T{}` until edited. Copies may be read and dropped on other threads.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : box_(new Box{std::move(value)}) {}
    Shared(const Shared& other) : box_(other.box_)
    {
        if (box_)
            box_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    Shared(Shared&& other) noexcept : box_(std::exchange(other.box_, nullptr)) {}
    Shared& operator=(Shared other) noexcept
    {
        std::swap(box_, other.box_);
        return *this;
    }
    ~Shared()
    {
        if (box_ && box_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            destroy(box_);
    }

    const T& operator*() const { return box_ ? box_->value : blank(); }
    const T* operator->() const { return &**this; }

    /// The reference lasts until this is next copied or assigned.
    T& edit()
    {
        if (!box_ || box_->owners.load(std::memory_order_acquire) > 1)
            *this = Shared(**this);
        return box_->value;
    }

    /// False until assigned or edited.
    bool allocated() const { return box_ != nullptr; }
    /// True if one is an unedited copy of the other, which makes finding changes cheap.
    bool sameAs(const Shared& other) const { return box_ == other.box_; }
    bool operator==(const Shared& other) const { return sameAs(other) || **this == *other; }

private:
    struct Box {
        T value;
        std::atomic<std::uint32_t> owners = 1;
    };

    [[gnu::noinline]] static void destroy(Box* box) { delete box; }
    static const T& blank()
    {
        static const T value{};
        return value;
    }

    Box* box_ = nullptr;
};

} // namespace diorama
